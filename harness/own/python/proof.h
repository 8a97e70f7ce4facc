/* What the moves that a script has tried can prove, whatever it makes of them. A search that
 * samples or skips moves meets finished games too, but has not shown that they are forced. */
#pragma once

#include "harness/model/position.h"

/* All bounds are on a node's value, for its mover. */
static const Bounds BOUNDS_UNKNOWN = {-SCORE_INFINITE, SCORE_INFINITE};

/* Of a leaf that the script scored by itself, perhaps from a table. It stands against no claim. */
static const Bounds BOUNDS_TRUSTED = {SCORE_INFINITE, -SCORE_INFINITE};

typedef struct {
    Move move;
    Bounds bounds;
} TriedMove;

/* The different moves that were tried in one node. A zeroed Proof has none. */
typedef struct {
    TriedMove *tried;
    int count, capacity;
} Proof;

/* `bounds` are for the node's mover. A move may be tried again, and both visits then count. */
void proof_add(Proof *proof, Move move, Bounds bounds);

Bounds proof_bounds(const Proof *proof, int legal_moves);

/* The same where the moves are the position's rolls. */
Bounds proof_mean_bounds(const Proof *proof, const Position *position);
