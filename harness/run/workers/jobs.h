/* Numbered jobs: who hands them out, who does them, and what passes between the two. */
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "base/draft.h"
#include "base/error.h"

/* A job writes to several streams, its parts. In an experiment they are the rows of each raw table,
 * warnings and notes (harness/run/job.h). */
enum { JOB_PARTS = 6 };

/* One block, so that it can be sent whole. The parts follow one another in `bytes`. */
typedef struct {
    long job;
    size_t lengths[JOB_PARTS];
    char bytes[];
} JobOutput;

/* Where a part starts, which is where the one before it ends. */
static inline const char *job_part(const JobOutput *output, int part) {
    return part ? job_part(output, part - 1) + output->lengths[part - 1] : output->bytes;
}

static inline size_t job_output_size(const JobOutput *output) {
    return (size_t)(job_part(output, JOB_PARTS) - (const char *)output);
}

/* The parts while they are being written. It must not be moved. */
typedef struct {
    Draft drafts[JOB_PARTS];
} JobParts;

void job_parts_begin(JobParts *parts);

/* The caller frees the output. `pack` leaves the parts empty for the next job; `end` frees them. */
JobOutput *job_parts_pack(JobParts *parts, long job);
JobOutput *job_parts_end(JobParts *parts, long job);

enum { JOB_LATER = -1, JOB_INPUT_BYTES = 1024 };

/* The parent's side: it hands out the jobs and takes their output. */
typedef struct {
    void *context;
    bool (*collect)(void *context, JobOutput *output, Error *error); /* must free `output` */

    /* The jobs are 1 to `count`, unless there is `next`. That gives a job's number, 0 if
     * none is left, or JOB_LATER if it must first collect more output. */
    long count;
    long (*next)(void *context);

    /* Optional: writes the inputs of the job that `next` has just given. */
    void (*give_inputs)(void *context, long job, void *inputs);

    bool (*is_over)(void *context); /* optional: the jobs in hand are no longer wanted */
} Queue;

/* Memory that a worker shares with its parent, and that outlasts the worker. */
typedef struct {
    _Atomic double deadline; /* on clock_seconds, while it runs code that may hang; else 0 */
    _Alignas(16) char inputs[JOB_INPUT_BYTES]; /* of the job in hand */
    _Alignas(16) char notes[]; /* what `salvage` will need, such as the game so far */
} Scratchpad;

/* The workers' side: how a job is done. */
typedef struct {
    void *context;     /* each worker has its own copy of what this points to */
    size_t notes_size; /* of Scratchpad.notes */

    /* In a worker. */
    bool (*run)(void *context, long job, Scratchpad *scratchpad, JobParts *parts, Error *error);
    void (*leave)(void *context); /* optional: before the worker exits */

    /* In the parent: finishes a job from the scratchpad of a worker that died with a deadline set.
     * `wait_status` is NULL if it was killed for passing the deadline. */
    void (*salvage)(void *context, long job, Scratchpad *scratchpad, const int *wait_status,
                    JobParts *parts);
} Work;
