#include "harness/os/run_queue.h"

#include <dirent.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/os/proc_file.h"

typedef struct {
    double cpu, wait; /* in seconds */
} Schedstat;

/* The kernel adds a wait to the figure only when it ends, so one that goes on is timed here. */
typedef struct MeteredThread {
    pid_t id;
    Schedstat at_start, now;
    bool is_runnable;
    double stalled;  /* since the reading at which it was last seen to have run */
    double doubtful; /* from the reading before that one: it may have waited for all of this too */
} MeteredThread;

static bool read_schedstat(const char *path, Schedstat *figures) {
    char text[100];
    if (!proc_file_read(path, text, sizeof text)) return false;
    char *rest;
    figures->cpu = 1e-9 * (double)strtoull(text, &rest, 10);
    figures->wait = 1e-9 * (double)strtoull(rest, NULL, 10);
    return true;
}

/* A thread that has kept its processor has not waited, and that is much quicker to ask. */
double run_queue_own_wait(void) {
    static _Thread_local struct {
        pid_t process; /* a forked child has figures of its own */
        long switches;
        Schedstat figures;
    } last;
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    const long switches = usage.ru_nvcsw + usage.ru_nivcsw;
    const pid_t process = getpid();
    if (process != last.process || switches != last.switches)
        read_schedstat("/proc/thread-self/schedstat", &last.figures);
    last.process = process;
    last.switches = switches;
    return last.figures.wait;
}

static MeteredThread *find_thread(WaitMeter *meter, pid_t id) {
    for (int i = meter->thread_count - 1; i >= 0; i--)
        if (meter->threads[i].id == id) return &meter->threads[i];
    meter->threads =
        memory_grow(meter->threads, (size_t)meter->thread_count, sizeof(MeteredThread));
    MeteredThread *thread = &meter->threads[meter->thread_count++];
    *thread = (MeteredThread){.id = id};
    return thread;
}

static void read_thread(WaitMeter *meter, const char *folder, pid_t id, double interval) {
    Schedstat figures;
    ProcStat stat;
    if (!read_schedstat(phrase("%s/%d/schedstat", folder, id).text, &figures)) return;
    if (!proc_file_read_stat(phrase("%s/%d/stat", folder, id).text, &stat)) return;
    MeteredThread *thread = find_thread(meter, id);
    const bool is_stalled = thread->is_runnable && stat.is_runnable &&
                            figures.cpu == thread->now.cpu && figures.wait == thread->now.wait;
    thread->stalled = is_stalled ? thread->stalled + interval : 0;
    if (!is_stalled) thread->doubtful = stat.is_runnable ? interval : 0;
    thread->is_runnable = stat.is_runnable;
    thread->now = figures;
}

/* NOLINTBEGIN(misc-no-recursion): processes form a tree */
static void read_process(WaitMeter *meter, pid_t process, double interval);

static void read_children(WaitMeter *meter, const char *folder, pid_t thread, double interval) {
    char ids[4096];
    if (!proc_file_read(phrase("%s/%d/children", folder, thread).text, ids, sizeof ids)) return;
    const char *rest = ids;
    for (int64_t child; text_take_integer(&rest, &child) && *rest == ' ';)
        read_process(meter, (pid_t)child, interval);
}

static void read_process(WaitMeter *meter, pid_t process, double interval) {
    const Phrase folder = phrase("/proc/%d/task", process);
    DIR *threads = opendir(folder.text);
    if (!threads) return;
    for (const struct dirent *entry; (entry = readdir(threads));) {
        int64_t id;
        if (!text_to_integer(entry->d_name, &id)) continue;
        read_thread(meter, folder.text, (pid_t)id, interval);
        if (meter->scope == WAIT_OF_PROGRAM) read_children(meter, folder.text, (pid_t)id, interval);
    }
    closedir(threads);
    ProcStat stat;
    if (meter->scope == WAIT_OF_PROGRAM &&
        proc_file_read_stat(phrase("/proc/%d/stat", process).text, &stat))
        meter->cpu_now += stat.cpu + stat.children_cpu;
}
/* NOLINTEND(misc-no-recursion) */

void wait_meter_read(WaitMeter *meter) {
    const double now = clock_seconds();
    meter->cpu_now = 0;
    read_process(meter, meter->process, now - meter->last_reading);
    meter->last_reading = now;
}

void wait_meter_start(WaitMeter *meter, pid_t process, WaitScope scope) {
    meter->thread_count = 0;
    meter->process = process;
    meter->scope = scope;
    meter->last_reading = clock_seconds();
    wait_meter_read(meter);
    wait_meter_reset(meter);
}

void wait_meter_reset(WaitMeter *meter) {
    meter->cpu_at_start = meter->cpu_now;
    for (int i = 0; i < meter->thread_count; i++) {
        meter->threads[i].at_start = meter->threads[i].now;
        meter->threads[i].stalled = 0;
    }
}

void wait_meter_free(WaitMeter *meter) {
    free(meter->threads);
    *meter = (WaitMeter){0};
}

static int cores_of(pid_t process) {
    cpu_set_t allowed;
    if (sched_getaffinity(process, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

/* The least time in which an idle machine could have done the work. */
static double least_seconds(const WaitMeter *meter) {
    static const double ROUNDING = 0.04; /* of four figures that count hundredths */
    double total = 0, busiest = 0;
    for (int i = 0; i < meter->thread_count; i++) {
        const double cpu = meter->threads[i].now.cpu - meter->threads[i].at_start.cpu;
        total += cpu;
        busiest = fmax(busiest, cpu);
    }
    total = fmax(total, meter->cpu_now - meter->cpu_at_start - ROUNDING);
    const double shared = total / cores_of(meter->process);
    return meter->scope == WAIT_OF_PROGRAM ? fmax(shared, busiest) : shared;
}

/* A running thread's figures change only at the kernel's ticks, so until then it looks stalled. */
static bool is_surely_stalled(const MeteredThread *thread) {
    static const double LONGEST_TICK = 0.0105;
    return thread->stalled > LONGEST_TICK;
}

double wait_meter_lost(const WaitMeter *meter, double elapsed, double own_wait) {
    if (!meter->process) return 0;
    double wait = own_wait;
    for (int i = 0; i < meter->thread_count; i++) {
        const MeteredThread *thread = &meter->threads[i];
        wait += thread->now.wait - thread->at_start.wait;
        if (is_surely_stalled(thread)) wait += thread->stalled;
    }
    return fmax(0, fmin(wait, elapsed - least_seconds(meter)));
}

double wait_meter_extension(const WaitMeter *meter, double elapsed, double allowed) {
    enum { MOST_TIMES = 10, MOST_SECONDS_MORE = 30 };
    double doubtful = 0;
    for (int i = 0; i < meter->thread_count; i++) {
        const MeteredThread *thread = &meter->threads[i];
        const double short_stall = is_surely_stalled(thread) ? 0 : thread->stalled;
        doubtful = fmax(doubtful, thread->doubtful + short_stall);
    }
    return fmin(wait_meter_lost(meter, elapsed, doubtful),
                MOST_TIMES * allowed + MOST_SECONDS_MORE);
}
