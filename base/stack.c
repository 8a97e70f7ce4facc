#include "base/stack.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/text.h"

typedef struct {
    int (*program)(int argc, char **argv);
    int argc;
    char **argv;
    sigset_t blocked; /* as the process began */
    int result;
} Call;

/* New threads take their size from `ulimit -s`, and get only 2 MB if that is unlimited. */
static void widen_new_threads(void) {
    pthread_attr_t defaults;
    size_t size;
    if (pthread_getattr_default_np(&defaults) != 0) return;
    if (pthread_attr_getstacksize(&defaults, &size) == 0 && size < STACK_BYTES &&
        pthread_attr_setstacksize(&defaults, STACK_BYTES) == 0)
        pthread_setattr_default_np(&defaults);
    pthread_attr_destroy(&defaults);
}

static void *make_call(void *context) {
    Call *call = context;
    pthread_sigmask(SIG_SETMASK, &call->blocked, NULL);
    call->result = call->program(call->argc, call->argv);
    return NULL;
}

int stack_run(int (*program)(int argc, char **argv), int argc, char **argv) {
    widen_new_threads();
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur >= STACK_BYTES)
        return program(argc, argv);

    /* A hard limit cannot be raised, but it binds only the first thread. That one just waits, and
     * leaves the signals to the other. */
    Call call = {program, argc, argv, .result = EXIT_FAILURE};
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &call.blocked);
    pthread_t thread;
    if (pthread_create(&thread, NULL, make_call, &call) == 0)
        pthread_join(thread, NULL);
    else
        make_call(&call);
    return call.result;
}

/* OMP_STACKSIZE is in KB, unless B, M or G follows. 0 if it is not set. */
static double openmp_stack_bytes(const char *setting) {
    int64_t count;
    if (!setting || !text_take_integer(&setting, &count) || count < 0) return 0;
    switch (to_lower(*text_skip_space(setting))) {
    case 'b': return (double)count;
    case 'm': return (double)count * 0x1p20;
    case 'g': return (double)count * 0x1p30;
    default: return (double)count * 0x1p10;
    }
}

static const char *stack_setting(void) {
    return getenv("OMP_STACKSIZE") ? "OMP_STACKSIZE" : "GOMP_STACKSIZE";
}

const char *stack_too_small_setting(void) {
    const double chosen = openmp_stack_bytes(getenv(stack_setting()));
    return chosen > 0 && chosen < (double)STACK_BYTES ? stack_setting() : NULL;
}

bool stack_check_threads(int count, Error *error) {
    if (count < 2) return true;
    if (stack_too_small_setting())
        return error_set(error, "%s is too little for a deep search; unset it, or set %dM",
                         stack_setting(), STACK_BYTES >> 20);
    const double chosen = openmp_stack_bytes(getenv(stack_setting()));
    const double needed = count * (chosen > 0 ? chosen : (double)STACK_BYTES);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || needed < (double)limit.rlim_cur) return true;
    return error_set(error, "the stacks of %d threads need %.0f MB, but 'ulimit -v' allows %llu MB",
                     count, needed / 0x1p20, (unsigned long long)limit.rlim_cur >> 20);
}
