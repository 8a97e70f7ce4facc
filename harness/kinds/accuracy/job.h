/* An accuracy run's jobs: one position each, which is solved once and then put to every setting. */
#pragma once

#include "harness/run/grid.h"

enum { DEFAULT_NODES = 10000 };

typedef struct {
    Grid grid;
    Entrant team[MAX_ENGINES]; /* the settings, and then the solver */
    Limits limits;
    double timeout;
    int wanted; /* positions of each game, if they are sampled; else 0 */
    long per_position[MAX_GAMES];
} AccuracyPlan;

bool accuracy_judge(Job *job, Error *error);

typedef struct {
    int game, known, timeouts;
} AccuracyState;

/* Fails if a game's first samples all time out. */
bool accuracy_see(RunState *state, const void *row, Error *error);

/* A game's samples are drawn until enough of them can tell moves apart. */
JobDecision accuracy_decide(const RunState *state, long job, void *inputs);

Tolerance accuracy_truth_tolerance(const RowPair *pair);
Tolerance accuracy_choice_tolerance(const RowPair *pair);
