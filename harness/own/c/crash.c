#include "harness/own/c/crash.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/os/descriptor.h"

static struct {
    pid_t process; /* 0 unless it is watched */
    char paths[512];
    _Alignas(16) char stack[1 << 16]; /* for a recursion that has used up the thread's own */
} crash;

static void say(const char *text) { descriptor_write(STDERR_FILENO, text, strlen(text)); }

static const char ADVICE[] = " while this code was in use; 'plymeter check' looks for the position";

static const char *cause_of(int signal) {
    return signal == SIGFPE ? ": a division by zero" : ": a crash";
}

static void take_signal(int number) {
    if (getpid() != crash.process) {
        raise(number);
        return;
    }
    say("plymeter: ");
    say(crash.paths);
    say(cause_of(number));
    say(ADVICE);
    say("\n");
    _exit(ERROR_RUN);
}

void crash_watch(void) { crash.process = getpid(); }

void crash_suspect(const char *path) {
    static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    if (crash.process != getpid() || strstr(crash.paths, path)) return;
    const size_t used = strlen(crash.paths);
    snprintf(crash.paths + used, sizeof crash.paths - used, "%s%s", used ? " or " : "", path);
    sigaltstack(&(stack_t){.ss_sp = crash.stack, .ss_size = sizeof crash.stack}, NULL);
    const struct sigaction action = {.sa_handler = take_signal,
                                     .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND | SA_NODEFER)};
    for (int i = 0; i < LENGTH(SIGNALS); i++)
        sigaction(SIGNALS[i], &action, NULL);
}

bool crash_has_suspects(int wait_status, Error *error) {
    if (!*crash.paths) return false;
    const int signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;
    error_write(error, ERROR_RUN, "%s%s%s", crash.paths, cause_of(signal), ADVICE);
    return true;
}
