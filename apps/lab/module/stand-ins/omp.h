/* OpenMP's functions as they are on a machine with one core. Its pragmas are ignored here. */
#pragma once

static inline int omp_get_thread_num(void) { return 0; }
static inline int omp_get_num_threads(void) { return 1; }
static inline int omp_get_num_procs(void) { return 1; }
static inline int omp_get_thread_limit(void) { return 1; }
