/* For a kind whose later jobs depend on earlier rows. It sees each row of the first table as that
 * is committed or found stored, and says from what it has seen what becomes of a job. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/phrase.h"

typedef struct Plan Plan;

/* What has been seen so far. */
typedef struct {
    const Plan *plan;
    long job;  /* whose rows are being seen */
    void *own; /* Steering.state_size bytes, zeroed at first */
} RunState;

typedef enum {
    JOB_NEEDED,
    JOB_NOT_YET, /* ask again after more rows; it is needed if all earlier jobs are done */
    JOB_SKIPPED, /* it writes its rows without the work */
    JOB_DROPPED, /* it has no rows */
    RUN_OVER
} JobDecision;

typedef struct {
    size_t state_size;
    bool (*see)(RunState *state, const void *row, Error *error);

    /* Optional. It may be asked ahead of a job's turn, and more than once. It writes `input_size`
     * bytes of inputs, JOB_INPUT_BYTES at most, which must be the same whenever it lets the job
     * run. */
    JobDecision (*decide)(const RunState *state, long job, void *inputs);
    size_t input_size;

    Phrase (*remark)(const RunState *state); /* optional: for the progress line */
    void (*free_state)(void *own);           /* optional */
} Steering;

/* Shows the kind a folder's stored rows, in their order. It does not set RunState.job. */
bool steering_replay(RunState *state, const char *folder, Error *error);
