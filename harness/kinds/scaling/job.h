/* A scaling run's jobs, by game, engine and position. Each times the engine's serial equal, and
 * then the engine on each number of threads. */
#pragma once

#include "harness/run/kind.h"

enum { MAX_THREAD_COUNTS = 16 };
_Static_assert(1 + MAX_THREAD_COUNTS <= MAX_ENGINES, "a job's players fit its cache");

typedef struct {
    int depth;                    /* or 0 for the default */
    long per_position[MAX_GAMES]; /* jobs */
    /* For each engine its baseline, and then itself on each of Plan.rows_per_job thread counts. */
    Entrant teams[MAX_ENGINES][1 + MAX_THREAD_COUNTS];
} ScalingPlan;

/* Fails if any search's value differs from the baseline's. */
bool scaling_time(Job *job, Error *error);

bool scaling_see(RunState *state, const void *row, Error *error);
Tolerance scaling_tolerance(const RowPair *pair);
