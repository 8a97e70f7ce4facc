/* A growth run's jobs: one search each, by game, position, depth and engine. The engines take turns
 * on each position, so that a busy spell slows them all alike. With a budget, depth comes
 * before position, since the mean at one depth decides whether an engine gets to the next. */
#pragma once

#include "harness/run/kind.h"

typedef struct {
    int first_depth;
    int64_t budget; /* of mean nodes; or 0 */
    double timeout;
    long per_position[MAX_GAMES];   /* jobs */
    Entrant unlimited[MAX_ENGINES]; /* the setup's, without their depth= */
} GrowthPlan;

/* One with a depth of its own goes no deeper than that. */
static inline bool entrant_reaches(const Entrant *entrant, int depth) {
    return !entrant->limits.depth || depth <= entrant->limits.depth;
}

bool growth_search(Job *job, Error *error);

typedef struct {
    int game, position, depth, engine;
} GrowthStep;

typedef struct {
    const Entrant *entrant; /* the last exact one at this depth, or NULL */
    double value;
    MoveName move;
} ExactAnswer;

/* One engine's searches at the current depth. */
typedef struct {
    int64_t nodes;
    int decided;
} Spending;

/* What the searches of the current position have shown, or with a budget those of the game. */
typedef struct {
    GrowthStep last;
    bool has_stopped[MAX_ENGINES];
    Spending spent[MAX_ENGINES];
    ExactAnswer answers[2]; /* without quiescence and with it, which differ by design */
} GrowthState;

/* Fails as soon as two exact engines disagree. */
bool growth_see(RunState *state, const void *row, Error *error);

/* Below a timeout, deeper searches would only time out too: they are logged, but not run. With a
 * budget, an engine ends at its first depth that is over it, has a timeout, or proves every result.
 */
JobDecision growth_decide(const RunState *state, long job, void *inputs);

Tolerance growth_tolerance(const RowPair *pair);
