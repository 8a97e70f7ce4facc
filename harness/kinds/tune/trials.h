/* The jobs of a tuning run: which values each game gets, and what its result does to later ones. */
#pragma once

#include "harness/kinds/tune/plan.h"
#include "harness/match/running_score.h"
#include "harness/run/kind.h"
#include "harness/stats/spsa.h"

typedef struct {
    Spsa spsa; /* opened at the first row */
    long games;
    int lead; /* of `plus`, in the pair in hand */
    RunningScore match;
} Tuner;

/* A job's inputs: each parameter's place in its range, and in a trial what `plus` adds to it. */
typedef struct {
    float places[MOST_PARAMETERS], shifts[MOST_PARAMETERS];
} Centre;

bool trials_see(RunState *state, const void *row, Error *error);
JobDecision trials_decide(const RunState *state, long job, void *inputs);
Phrase trials_remark(const RunState *state);
void trials_free(void *own);

bool trials_play(Job *job, Error *error);
void trials_salvage(Job *job, const int *wait_status);

/* Even where games cannot be repeated, their results must give the values that are stored. */
bool trials_audit(const Plan *plan, const char *folder, Error *error);
