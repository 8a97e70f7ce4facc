/* What a Monte Carlo search may spend, which its threads share: playouts, or else nodes and time.
 */
#pragma once

#include "engines/support/fallbacks.h"
#include "engines/support/node.h"

#define PLAYOUTS_OPTION                                                                            \
    {                                                                                              \
        "playouts", 0, 0, INT32_MAX, "for each move, in place of any other limit", NULL,           \
            OPTION_IS_PLAYOUTS                                                                     \
    }

typedef struct {
    Budget budget;
    bool has_limit; /* of nodes or time */
    _Atomic int64_t playouts_left;
} Allowance;

/* `playouts` is the option, and `most` is as many as the tree can count. */
static inline void allowance_open(Allowance *allowance, const SearchRequest *request,
                                  int64_t playouts, int64_t most) {
    SearchRequest limited = *request;
    if (playouts) limited.limits = (Limits){0};
    budget_open(&allowance->budget, &limited);
    allowance->has_limit = limited.limits.nodes || limited.limits.seconds > 0;
    if (!playouts) playouts = allowance->has_limit ? most : FALLBACK_PLAYOUTS;
    atomic_init(&allowance->playouts_left, playouts);
}

/* True if a thread may begin a playout. It draws a few at a time, and keeps the rest in `drawn`. */
ALWAYS_INLINE bool allowance_draw(Allowance *allowance, Meter *meter, int64_t *drawn) {
    enum { DRAWN_AT_ONCE = 32 };
    if (!*drawn) {
        const int64_t left = atomic_fetch_sub(&allowance->playouts_left, DRAWN_AT_ONCE);
        if (left <= 0) return false;
        *drawn = left < DRAWN_AT_ONCE ? left : DRAWN_AT_ONCE;
    }
    --*drawn;
    return !meter_must_stop(meter);
}

/* True if it stopped for the request's timeout, or its listener. */
static inline bool allowance_timed_out(const Allowance *allowance) {
    return !allowance->has_limit && budget_is_spent(&allowance->budget);
}

/* The first thread's is that of a search on one thread. */
static inline Random playout_random(const SearchRequest *request, int64_t seed, int index) {
    const uint64_t first = hash_pair(request->seed, (uint64_t)seed);
    return (Random){index ? hash_pair(first, (uint64_t)index) : first};
}
