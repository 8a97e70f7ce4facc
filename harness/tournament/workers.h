/* Runs numbered jobs in worker processes.
 *
 * Workers are processes, not threads: inside an OpenMP region an engine would silently get one
 * thread. They must be forked before this process has run any region, or libgomp hangs. */
#pragma once

#include <stdio.h>

#include "base/error.h"

/* A job's output is this many texts, each for a file of its own. */
enum { JOB_PARTS = 2 };

typedef struct {
    char *texts[JOB_PARTS];
    size_t lengths[JOB_PARTS];
} JobOutput;

typedef struct {
    void *context; /* each worker has its own copy of what this points to */

    /* In a worker. */
    bool (*run)(void *context, long job, FILE *const parts[JOB_PARTS], Error *error);

    /* In the parent, as each job finishes. */
    bool (*collect)(void *context, const JobOutput *output, Error *error);
} Work;

/* Runs jobs 1 to `job_count`, and stops at the first error. No worker outlives the call. */
bool workers_run(const Work *work, long job_count, int worker_count, Error *error);
