/* What the parallel engines share, whatever they search. */
#pragma once

#include "engines/support/node.h"
#include "engines/support/threads.h"

extern const Engine ENGINE;

/* The value of its THREADS_OPTION; or 1 if it has none. */
static inline int engine_threads(const int64_t *options) {
    return (int)option_value(ENGINE.options, options, OPTION_IS_THREADS, 1);
}

/* The `serial_equal` of an engine that is measured against itself on one thread. */
static inline const char *equals_itself(const int64_t *options UNUSED) { return ENGINE.name; }
