/* Closing in on a value with searches that each ask whether it reaches a threshold. */
#pragma once

#include "games/types.h"

typedef struct {
    Score low, high;
    int run; /* answers in a row on the same side: positive above, negative below */
} Bracket;

static const Bracket BRACKET_UNKNOWN = {-SCORE_INFINITE, SCORE_INFINITE, 0};

/* True if it is not yet known whether the value reaches the threshold. */
static inline bool bracket_leaves_open(const Bracket *bracket, Score threshold) {
    return bracket->low < threshold && threshold <= bracket->high;
}

/* How far past the last bound the next threshold lies, after `run` answers on one side. At first
 * not at all, since a bound is often the value. Then the steps double, up to half of what is left.
 */
static inline int64_t bracket_step(const Bracket *bracket, int run) {
    const int doublings = run - 2;
    const int64_t half = ((int64_t)bracket->high - bracket->low) / 2;
    if (doublings <= 0 || half <= 0) return 0;
    const int64_t step = (int64_t)1 << (doublings < 32 ? doublings : 32);
    return step < half ? step : half - 1;
}

/* Takes a search's bound, and gives the next threshold. */
static inline Score bracket_narrow(Bracket *bracket, Score threshold, Score bound) {
    if (bound >= threshold) {
        bracket->low = bound;
        bracket->run = bracket->run > 0 ? bracket->run + 1 : 1;
        return (Score)(bracket->low + 1 + bracket_step(bracket, bracket->run));
    }
    bracket->high = bound;
    bracket->run = bracket->run < 0 ? bracket->run - 1 : -1;
    return (Score)(bracket->high - bracket_step(bracket, -bracket->run));
}
