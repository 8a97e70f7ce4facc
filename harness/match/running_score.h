/* The score of a match between two engines while it runs, for its test and its progress line. */
#pragma once

#include "harness/rating/game_tables.h"
#include "harness/stats/sequence.h"

/* From the side of the engine that moves first in odd games. Zeroed but for the test, at first. */
typedef struct {
    Sequence sequence;
    long games[3]; /* by its half points */
} RunningScore;

void running_score_add(RunningScore *score, const RawGame *game);

static inline long running_score_games(const RunningScore *score) {
    return score->games[0] + score->games[1] + score->games[2];
}

/* Such as "+41 =30 -29, Elo +42 (-8 to +93), LLR +1.20 (-2.94, 2.94)". */
Phrase running_score_describe(const RunningScore *score);
