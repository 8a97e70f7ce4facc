/* ABDADA: all threads search the same tree, but each defers a move that another is in the middle
 * of. By the time that it comes back to the move, the table often has the answer. */
#pragma once

#include "engines/solver/types.h"
#include "engines/support/table.h"

enum { BUSY_SLOTS = 4096, FEWEST_SHARED_PLIES = 12 };

/* Where a thread says that it is searching this child. A clash of keys only costs time. */
ALWAYS_INLINE _Atomic uint64_t *busy_slot(const Solver *solver, const Child *child) {
    return &solver->busy[child->key % BUSY_SLOTS];
}

/* A node's first move is never deferred, and no move twice. */
ALWAYS_INLINE bool should_defer(const _Atomic uint64_t *slot, const Child *child, int tried) {
    return tried && child->priority != PRIORITY_DEFERRED && word_at(slot) == child->key;
}

ALWAYS_INLINE void mark_busy(_Atomic uint64_t *slot, const Child *child) {
    atomic_store_explicit(slot, child->key, memory_order_relaxed);
}

ALWAYS_INLINE void mark_idle(_Atomic uint64_t *slot) {
    atomic_store_explicit(slot, 0, memory_order_relaxed);
}
