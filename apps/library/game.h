/* What a PlymeterGame is. */
#pragma once

#include <plymeter.h>

#include "harness/model/position.h"

struct PlymeterGame {
    Variant variant;
    Position position;
    char *board; /* as it was last asked for */
    /* Of the position, so that asking for them cannot fail. */
    char *label;
    MoveName moves[MAX_MOVES];
    int move_count;
};

static inline PlymeterOutcome outcome_of(Score value) {
    return value > 0 ? PLYMETER_WIN : value < 0 ? PLYMETER_LOSS : PLYMETER_DRAW;
}
