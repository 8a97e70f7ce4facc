#include "engines/support/threads.h"

#include <omp.h>

#include "base/clock.h"

const char *threads_shrinking_setting(void) {
    if (omp_get_dynamic()) return "OMP_DYNAMIC";
    return omp_get_max_active_levels() == 0 ? "OMP_MAX_ACTIVE_LEVELS" : NULL;
}

bool threads_share_a_place(void) {
    enum { BIND_PRIMARY = 2 }; /* old runtimes lack its new name, and new ones warn of the old */
    return (int)omp_get_proc_bind() == BIND_PRIMARY;
}

bool threads_check(int count, Error *error) {
    if (count < 2) return true;
    const bool is_crowded = threads_share_a_place() && omp_get_place_num_procs(0) < count;
    const char *setting =
        omp_get_thread_limit() < count ? "OMP_THREAD_LIMIT" : threads_shrinking_setting();
    if (!setting && is_crowded) setting = "OMP_PROC_BIND";
    if (setting)
        return error_set(error, "%s may keep %d threads from running at once; unset it", setting,
                         count);
    return true;
}

bool threads_check_unbound(Error *error) {
    if (omp_get_proc_bind() == omp_proc_bind_false) return true;
    return error_set(error, "OpenMP's binding would put every worker and external engine on the "
                            "same core; unset OMP_PROC_BIND, OMP_PLACES and GOMP_CPU_AFFINITY");
}

static void meet(int count) {
#pragma omp parallel num_threads(count)
    {
#pragma omp barrier
    }
}

/* A new or sleeping thread often starts on its parent's core, where the two wait for each other for
 * milliseconds. Meet at barriers until the system has moved them apart. */
void threads_warm_up(int count) {
    static const double QUICK_SECONDS = 100e-6, PATIENCE_SECONDS = 0.02;
    if (count == 1 || count > omp_get_num_procs()) return; /* no core to move to */
    const double start = clock_seconds();
    for (int quick_meetings = 0;
         quick_meetings < 3 && clock_seconds() - start < PATIENCE_SECONDS;) {
        const double before = clock_seconds();
        meet(count);
        quick_meetings = clock_seconds() - before < QUICK_SECONDS ? quick_meetings + 1 : 0;
    }
}
