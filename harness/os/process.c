#include "harness/os/process.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/timerfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"

/* An honest search prints more the longer it runs, so the limit on output grows with time. */
static const double FLOOD_BYTES = 16e6, FLOOD_BYTES_A_SECOND = 1e5;

enum { POLL_MS = 1, READING_MS = 5, TICK_MS = 200 };
static const double GOODBYE_SECONDS = 0.2;

static bool watch(const Process *process, int descriptor) {
    struct epoll_event event = {.events = EPOLLIN, .data.fd = descriptor};
    return epoll_ctl(process->watch, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

/* A steady tick bounds every wait. Setting a timer for each would cost more than the rest of a
 * quick engine's move. */
bool process_start(char *const *words, const char *folder, Process *process, Error *error) {
    *process->errors = '\0';
    process_drop_lines(process);
    if (!child_start(words, folder, &process->child, error)) return false;
    process->watch = epoll_create1(EPOLL_CLOEXEC);
    process->ticker = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    const struct timespec tick = {.tv_nsec = TICK_MS * 1000000L};
    const struct itimerspec ticking = {.it_interval = tick, .it_value = tick};
    if (timerfd_settime(process->ticker, 0, &ticking, NULL) == 0 &&
        watch(process, process->ticker) && watch(process, process->child.output) &&
        watch(process, process->child.errors))
        return true;
    error_write(error, ERROR_RUN, "cannot watch '%.300s': %s", words[0], strerror(errno));
    process_stop(process);
    return false;
}

void process_allow(Process *process, double seconds) {
    process->began = clock_seconds();
    process->deadline = process->began + seconds;
    process->trouble = PROCESS_FINE;
    process->is_overdue = false;
    process->is_timed = false;
    process->extension = 0;
    process->received = 0;
    *process->last_line = '\0';
    process->is_metered = false;
}

/* A reading costs more than a quick engine's move, so a recent one serves again. */
void process_allow_timed(Process *process, double seconds) {
    if (1000 * (clock_seconds() - process->meter.last_reading) < READING_MS)
        wait_meter_reset(&process->meter);
    else
        wait_meter_start(&process->meter, process->child.id, WAIT_OF_PROGRAM);
    process->own_wait = run_queue_own_wait();
    process_allow(process, seconds);
    process->is_timed = true;
    process->is_metered = true;
}

/* An answer may have lain in the pipe while this process was held up. */
double process_waited(Process *process, double seconds) {
    if (!process->is_metered || 1000 * seconds < POLL_MS) return 0;
    const double own_wait = process->is_timed ? run_queue_own_wait() - process->own_wait : 0;
    wait_meter_read(&process->meter);
    return wait_meter_lost(&process->meter, seconds, own_wait);
}

/* Many threads take long to read. */
static int reading_gap_ms(const Process *process) {
    return process->is_timed ? READING_MS + process->meter.thread_count / 2 : TICK_MS;
}

static void read_meter(Process *process) {
    if (process->is_metered)
        wait_meter_read(&process->meter);
    else
        wait_meter_start(&process->meter, process->child.id, WAIT_OF_PROGRAM);
    process->is_metered = true;
    process->extension =
        wait_meter_extension(&process->meter, process->meter.last_reading - process->began,
                             process->deadline - process->began);
}

/* The meter is read when that is due, and always before a deadline is found to have passed. */
static double seconds_left(Process *process) {
    const double now = clock_seconds();
    const double unread = now - fmax(process->began, process->meter.last_reading);
    if (1000 * unread >= reading_gap_ms(process) || now >= process->deadline + process->extension)
        read_meter(process);
    return process->deadline + process->extension - now;
}

static bool in_trouble(Process *process, ProcessTrouble trouble) {
    process->trouble = trouble;
    return false;
}

/* False if there was nothing to read. */
static bool keep_errors(Process *process) {
    char text[PROCESS_ERROR_BYTES + PROCESS_LINE_BYTES];
    const size_t kept = strlen(process->errors);
    memcpy(text, process->errors, kept);
    const ssize_t count = read(process->child.errors, text + kept, PROCESS_LINE_BYTES);
    if (count == 0) {
        epoll_ctl(process->watch, EPOLL_CTL_DEL, process->child.errors, NULL);
        close(process->child.errors);
        process->child.errors = -1;
    }
    if (count <= 0) return false;
    transcript_add(&process->transcript, TRANSCRIPT_ERRORS, text + kept, (size_t)count);
    const size_t total = kept + (size_t)count;
    const size_t length = total < PROCESS_ERROR_BYTES ? total : PROCESS_ERROR_BYTES;
    const char *tail = text + (total - length);
    for (size_t i = 0; i < length; i++)
        process->errors[i] = (char)(tail[i] ? tail[i] : ' ');
    process->errors[length] = '\0';
    return true;
}

static bool take_output(Process *process) {
    memmove(process->lines, process->lines + process->next, process->end - process->next);
    process->end -= process->next;
    process->next = 0;
    if (process->end == sizeof process->lines) process->end = 0; /* no answer is that long */
    const ssize_t count = read(process->child.output, process->lines + process->end,
                               sizeof process->lines - process->end);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return true;
    if (count <= 0) return in_trouble(process, PROCESS_ENDED);
    process->end += (size_t)count;
    process->received += (size_t)count;
    const double received = (double)process->received;
    if (received <= FLOOD_BYTES) return true;
    if (received <= FLOOD_BYTES + FLOOD_BYTES_A_SECOND * (clock_seconds() - process->began))
        return true;
    return in_trouble(process, PROCESS_FLOODED);
}

/* Takes in what comes next. Past the deadline there is one last look, in case it was this process
 * that was held up. */
static bool wait_once(Process *process, int most_ms) {
    if (process->is_overdue || (process->cancel && *process->cancel))
        return in_trouble(process, PROCESS_LATE);
    const double ms_left = ceil(1000 * seconds_left(process));
    process->is_overdue = ms_left <= 0;
    const int wait_ms = (int)fmax(0, fmin(ms_left, fmin(most_ms, reading_gap_ms(process))));
    struct epoll_event events[3];
    const int count =
        epoll_wait(process->watch, events, LENGTH(events), wait_ms < TICK_MS ? wait_ms : -1);
    bool has_output = false, has_ticked = false;
    for (int i = 0; i < count; i++) {
        const int descriptor = events[i].data.fd;
        uint64_t ticks;
        if (descriptor == process->child.output) has_output = true;
        if (descriptor == process->ticker && read(descriptor, &ticks, sizeof ticks) > 0)
            has_ticked = true;
        if (descriptor == process->child.errors) keep_errors(process);
    }
    if (has_output) return take_output(process);
    if (process->is_timed) process->own_wait = run_queue_own_wait();
    /* Its own children may keep its output open. Its last words may have come since the wait. */
    if (!has_ticked || !child_has_ended(&process->child)) return true;
    const size_t received = process->received;
    if (!take_output(process)) return false;
    if (process->received > received) return true;
    return in_trouble(process, PROCESS_ENDED);
}

bool process_write(Process *process, const char *text, size_t length) {
    transcript_add(&process->transcript, TRANSCRIPT_TO, text, length);
    for (size_t done = 0;;) {
        const ssize_t count = write(process->child.input, text + done, length - done);
        if (count > 0) done += (size_t)count;
        if (done == length) return true;
        if (!wait_once(process, POLL_MS)) return false;
    }
}

bool process_printf(Process *process, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_vprintf(format, arguments);
    va_end(arguments);
    const bool ok = process_write(process, text, strlen(text));
    free(text);
    return ok;
}

bool process_await_reading(Process *process) {
    int unread = 1;
    do {
        if (ioctl(process->child.unread, FIONREAD, &unread) != 0) unread = 0;
        if (!wait_once(process, unread ? POLL_MS : 0)) return false;
        process_drop_lines(process);
    } while (unread);
    return true;
}

static char *take_line(Process *process) {
    char *line = process->lines + process->next;
    char *end = memchr(line, '\n', process->end - process->next);
    if (!end) return NULL;
    transcript_add(&process->transcript, TRANSCRIPT_FROM, line, (size_t)(end - line));
    *end = '\0';
    process->next += (size_t)(end - line) + 1;
    line = text_trim(line);
    if (*line) {
        char *copy_end = stpncpy(process->last_line, line, sizeof process->last_line - 1);
        *copy_end = '\0';
    }
    return line;
}

char *process_read_line(Process *process) {
    char *line = take_line(process);
    while (!line && wait_once(process, TICK_MS))
        line = take_line(process);
    return line;
}

char *process_read_waiting_line(Process *process) {
    char *line = take_line(process);
    if (line) return line;
    if (!take_output(process)) return NULL;
    return take_line(process);
}

Phrase process_describe_output(const Process *process) {
    const char *rest = process->lines + process->next;
    const int unread = (int)(process->end - process->next);
    if (unread && !memchr(rest, '\n', (size_t)unread))
        return phrase("it left the line '%.*s' unfinished", unread < 60 ? unread : 60, rest);
    if (*process->last_line) return phrase("its last line was '%s'", process->last_line);
    return phrase("it printed nothing, or did not flush");
}

int process_stop(Process *process) {
    enum { MOST_LAST_READS = 16 };
    close(process->child.input);
    process->child.input = -1;
    const double deadline = clock_seconds() + GOODBYE_SECONDS;
    while (!child_has_ended(&process->child) && clock_seconds() < deadline)
        if (!keep_errors(process)) poll(NULL, 0, POLL_MS);
    const int status = child_kill(&process->child);
    for (int i = 0; i < MOST_LAST_READS; i++)
        if (!keep_errors(process)) break;
    child_close(&process->child);
    close(process->watch);
    close(process->ticker);
    wait_meter_free(&process->meter);
    return status;
}

void process_describe_end(int status, char *text, size_t size) {
    enum { SIGNAL_BASE = 128, LAST_USUAL_SIGNAL = 31 }; /* as a shell or a sandbox passes it on */
    const int passed_on = WEXITSTATUS(status) - SIGNAL_BASE;
    if (WIFSIGNALED(status))
        snprintf(text, size, "was killed by signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    else if (passed_on > 0 && passed_on <= LAST_USUAL_SIGNAL)
        snprintf(text, size, "exited with status %d (%s)", WEXITSTATUS(status),
                 strsignal(passed_on));
    else
        snprintf(text, size, "exited with status %d", WEXITSTATUS(status));
}
