/* Google Benchmark, for benchmarks written in C. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Does one batch of work, and returns how many items, such as nodes, that was. */
typedef uint64_t BenchBatch(void *context);

/* Adds a benchmark that repeats the batch, and reports items a second of wall time. */
void bench_add(const char *name, BenchBatch *batch, void *context);

/* Runs what was added, with Google Benchmark's own flags. Returns an exit status. */
int bench_run(int argc, char **argv);

/* Makes the compiler compute what `value` points to. */
static inline void bench_keep(const void *value) { __asm__ volatile("" : : "r"(value) : "memory"); }

#ifdef __cplusplus
}
#endif
