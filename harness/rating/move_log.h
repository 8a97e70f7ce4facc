/* One pass over moves.csv: what each engine spent, and the figures of the games to be replayed. */
#pragma once

#include "harness/rating/overruns.h"

/* Sums over the moves that have the figure. */
typedef struct {
    double moves, sum;
} Mean;

static inline double mean_of(Mean mean) { return mean.sum / mean.moves; }

typedef struct {
    Mean nodes, depth, seconds;
} Cost;

typedef struct {
    Cost (*costs)[MAX_ENGINES]; /* by section, then engine; NULL if the file cannot be read */
    Error failure;
} MoveLog;

/* Fills in the notes of the tally's selected games, and `overruns` unless it is NULL. The caller
 * frees the costs. */
MoveLog move_log_read(const char *folder, Tally *tally, Overruns *overruns);
