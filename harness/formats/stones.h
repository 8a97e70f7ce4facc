/* A position of a game in which stones are placed, as in Go and Hex, without its moves. */
#pragma once

#include "games/view.h"
#include "harness/model/position.h"

/* A zeroed Stones is the empty board, with Black to move. */
typedef struct {
    char colours[VIEW_MOST_CELLS]; /* B, W or 0, for each cell of the game's view */
    int mover;
} Stones;

Stones stones_of(const Position *position);

/* Places them by moves from the start; a side that has fewer passes. False, and nothing to close,
 * if the rules do not allow that. */
bool stones_play(const Variant *variant, const Stones *stones, Position *position);

/* By moves where that can be done, and else as a board. Close the position even if this fails. */
bool stones_set_up(const Variant *variant, const Stones *stones, Position *position, Error *error);
