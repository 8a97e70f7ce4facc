#include "apps/cli/openmp.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "apps/cli/commands.h"
#include "base/memory.h"
#include "base/stack.h"
#include "engines/support/threads.h"
#include "harness/os/system.h"
#include "harness/run/plan.h"

/* Unsets an environment variable, and says why. True if it was set. */
static bool drop(const char *name, const char *reason) {
    if (!name || !getenv(name)) return false;
    console_note("%s is ignored, since it would %s", name, reason);
    return unsetenv(name) == 0;
}

/* OpenMP has bound this thread to the first place already, and a new program would inherit that. */
static void use_all_places(void) {
    for (int place = 0; place < omp_get_num_places(); place++) {
        const int count = omp_get_place_num_procs(place);
        int *ids = memory_zeroed((size_t)count, sizeof *ids);
        omp_get_place_proc_ids(place, ids);
        system_add_cores(ids, count);
        free(ids);
    }
}

/* Processes inherit a binding, so several workers or engines would share a core. An experiment that
 * times its searches has one worker, and keeps a binding that spreads its threads. True if a
 * variable was unset. */
static bool drop_binding(const char *command) {
    static const char *const NAMES[] = {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"};
    const Kind *kind = kind_named(command);
    const bool times_searches = kind && kind->timing != TIMES_NOTHING;
    if (omp_get_proc_bind() == omp_proc_bind_false) return false;
    if (times_searches && !threads_share_a_place()) return false;
    use_all_places();
    bool has_changed = false;
    for (int i = 0; i < LENGTH(NAMES); i++)
        has_changed |= drop(NAMES[i], "crowd threads, workers or engines onto one core");
    return has_changed;
}

/* `check` makes thousands of tiny searches and times none, and on a busy machine spinning makes
 * those many times slower. */
static bool wait_passively(const char *command) {
    if (strcmp(command, COMMAND_CHECK.name) != 0 || getenv("OMP_WAIT_POLICY")) return false;
    return setenv("OMP_WAIT_POLICY", "passive", 0) == 0;
}

/* Makes at most one change, and is true if it made one. */
static bool change_environment(const char *command) {
    if (drop_binding(command)) return true;
    if (drop(threads_shrinking_setting(), "run fewer threads than are reported")) return true;
    if (drop(stack_too_small_setting(), "leave too little stack for a deep search")) return true;
    return wait_passively(command);
}

/* One change at a time: the program comes back here when it has started again. */
void openmp_settle(char *const *argv) {
    if (change_environment(argv[1])) system_restart(argv);
}
