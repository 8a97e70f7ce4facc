/* Closing in on a value with searches that each ask whether it reaches a threshold. */
#pragma once

#include "games/types.h"

typedef struct {
    Score low, high;
    int run; /* answers in a row on the same side: positive above, negative below */
} Bracket;

static const Bracket BRACKET_UNKNOWN = {-SCORE_INFINITE, SCORE_INFINITE, 0};

/* Takes a search's bound, and gives the next threshold: just past that bound, since it is often
 * the value. When the answers keep to one side the steps double, up to half of what is left. */
static inline Score bracket_narrow(Bracket *bracket, Score threshold, Score bound) {
    const bool is_above = bound >= threshold;
    *(is_above ? &bracket->low : &bracket->high) = bound;
    bracket->run = is_above ? (bracket->run > 0 ? bracket->run : 0) + 1
                            : (bracket->run < 0 ? bracket->run : 0) - 1;

    const int doublings = (is_above ? bracket->run : -bracket->run) - 2;
    const int64_t half = ((int64_t)bracket->high - bracket->low) / 2;
    int64_t step = doublings <= 0 ? 0 : (int64_t)1 << (doublings < 32 ? doublings : 32);
    step = step < half ? step : half > 0 ? half - 1 : 0;
    return (Score)(is_above ? bracket->low + 1 + step : bracket->high - step);
}
