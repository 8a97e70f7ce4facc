#include "harness/os/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "harness/os/descriptor.h"
#include "harness/os/run_queue.h"
#include "harness/os/system.h"

enum { INPUT, OUTPUT, ERRORS, LIFELINE, EXEC_FAILURE, PIPE_COUNT };
enum { READ_END, WRITE_END };

/* When the pipe's other end closes, the kernel kills the group. That needs no help from us, so it
 * works after kill -9, and it reaches an engine behind a wrapper script. */
static void tie_to_parent(int lifeline) {
    setpgid(0, 0);
    system_die_with_parent(); /* for programs that close descriptors they do not know */
    fcntl(lifeline, F_SETOWN, -getpid());
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC);
    fcntl(lifeline, F_SETFD, 0);
}

char **environment_with(const char *setting) {
    const size_t name_length = strcspn(setting, "=") + 1;
    size_t count = 0, kept = 0;
    while (environ && environ[count])
        count++;
    char **entries = memory_zeroed(count + 2, sizeof *entries);
    for (size_t i = 0; i < count; i++)
        if (strncmp(environ[i], setting, name_length) != 0) entries[kept++] = environ[i];
    entries[kept] = (char *)setting;
    return entries;
}

static _Noreturn void become(char *const *words, const char *folder, char *const *environment,
                             const char *fallback, int pipes[PIPE_COUNT][2]) {
    tie_to_parent(pipes[LIFELINE][READ_END]);
    signal(SIGINT, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    dup2(pipes[INPUT][READ_END], STDIN_FILENO);
    dup2(pipes[OUTPUT][WRITE_END], STDOUT_FILENO);
    dup2(pipes[ERRORS][WRITE_END], STDERR_FILENO);
    const bool is_in_place = !folder || chdir(folder) == 0;
    if (is_in_place) execvpe(words[0], words, environment);
    const int failure = errno;
    if (is_in_place && !strchr(words[0], '/')) execve(fallback, words, environment);
    descriptor_write(pipes[EXEC_FAILURE][WRITE_END], &failure, sizeof failure);
    _exit(EXIT_FAILURE);
}

static int take_end(int *end, int flags) {
    const int descriptor = *end;
    *end = -1;
    if (flags) fcntl(descriptor, F_SETFL, flags);
    return descriptor;
}

/* Returns 0 or an errno. The ends that it keeps are set to -1. */
static int fork_and_run(char *const *words, const char *folder, int pipes[PIPE_COUNT][2],
                        Child *child) {
    char *fallback = memory_printf("%s/%s", GAMES_FOLDER, words[0]);
    /* Python would hold back a bot's answer until its buffer is full. */
    char **environment = getenv("PYTHONUNBUFFERED") ? NULL : environment_with("PYTHONUNBUFFERED=1");
    const pid_t id = fork();
    if (id == 0) become(words, folder, environment ? environment : environ, fallback, pipes);
    int failure = id < 0 ? errno : 0;
    free(fallback);
    free(environment);
    if (failure) return failure;

    close(take_end(&pipes[EXEC_FAILURE][WRITE_END], 0));
    if (descriptor_read(pipes[EXEC_FAILURE][READ_END], &failure, sizeof failure)) {
        waitpid(id, NULL, 0);
        return failure;
    }
    *child = (Child){.id = id,
                     .input = take_end(&pipes[INPUT][WRITE_END], O_NONBLOCK),
                     .output = take_end(&pipes[OUTPUT][READ_END], O_NONBLOCK),
                     .errors = take_end(&pipes[ERRORS][READ_END], O_NONBLOCK),
                     .unread = take_end(&pipes[INPUT][READ_END], 0),
                     .lifeline = take_end(&pipes[LIFELINE][WRITE_END], 0)};
    return 0;
}

bool child_start(char *const *words, const char *folder, Child *child, Error *error) {
    int pipes[PIPE_COUNT][2];
    int opened = 0;
    while (opened < PIPE_COUNT && pipe2(pipes[opened], O_CLOEXEC) == 0)
        opened++;
    const int failure = opened < PIPE_COUNT ? errno : fork_and_run(words, folder, pipes, child);
    for (int i = 0; i < opened; i++)
        for (int end = READ_END; end <= WRITE_END; end++)
            if (pipes[i][end] >= 0) close(pipes[i][end]);
    if (!failure) return true;
    if (folder && access(folder, X_OK) != 0)
        return error_fail(error, "cannot start in the folder '%.300s': %s", folder,
                          strerror(errno));
    const bool is_here =
        !folder && failure == ENOENT && !strchr(words[0], '/') && !access(words[0], F_OK);
    return error_fail(error, "cannot run '%.300s': %s", words[0],
                      is_here ? "it is not on the PATH; put ./ before it" : strerror(failure));
}

bool child_has_ended(const Child *child) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child->id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid;
}

double child_busy_seconds(const Child *child) {
    WaitMeter meter = {0};
    wait_meter_start(&meter, child->id, WAIT_OF_PROGRAM);
    const double seconds = meter.cpu_now;
    wait_meter_free(&meter);
    return seconds;
}

int child_kill(Child *child) {
    int status = 0;
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); /* it may have left its group */
    waitpid(child->id, &status, 0);
    child->id = 0;
    return status;
}

void child_close(Child *child) {
    const int descriptors[] = {child->input, child->output, child->errors, child->unread,
                               child->lifeline};
    for (int i = 0; i < LENGTH(descriptors); i++)
        if (descriptors[i] >= 0) close(descriptors[i]);
}
