/* Counts move sequences, to check a game's rules against published tables. */
#pragma once

#include "harness/model/position.h"

typedef struct {
    uint64_t leaves;
    double seconds;
    int move_count;
    Move moves[MAX_MOVES];
    uint64_t leaves_after[MAX_MOVES]; /* each first move's share */
} Perft;

/* The sequences of exactly `depth` plies. Leaves the position as it was. */
void perft_count(Position *position, int depth, Perft *perft);
