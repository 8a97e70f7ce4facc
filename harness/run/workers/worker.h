/* One worker process, as its parent sees it.
 *
 * Workers are processes, not threads: inside an OpenMP region an engine would silently get one
 * thread, and a crash would end the run. The parent must never run a region, or libgomp hangs in
 * the workers that it forks later. */
#pragma once

#include <sys/types.h>

#include "harness/os/run_queue.h"
#include "harness/run/workers/jobs.h"

/* A zeroed Worker is not running. */
typedef struct {
    pid_t process;
    int socket;
    Scratchpad *scratchpad;
    long job; /* 0 if it has none */
    bool is_second_try;

    double deadline;              /* the scratchpad's, at the last look */
    double first_look, last_look; /* at that deadline, on clock_seconds */
    double unmetered;             /* the most that it can have run before the first */
    WaitMeter meter;
} Worker;

bool worker_start(Worker *worker, const Work *work, Error *error);

/* Job 0 tells it to leave. A worker that has died shows that on its socket. */
void worker_send(Worker *worker, long job);

typedef enum { WORKER_DELIVERED, WORKER_FAILED, WORKER_DIED } WorkerNews;

/* Once its socket is readable. The caller frees a delivered output. */
WorkerNews worker_receive(const Worker *worker, JobOutput **output, Error *error);

/* Waits for it to end, and gives its wait status. The scratchpad stays. */
int worker_reap(Worker *worker, bool kill_first);

/* The output of its job, from what it left in its scratchpad. The caller frees it. */
JobOutput *worker_salvage(const Worker *worker, const Work *work, const int *wait_status);

void worker_free(Worker *worker, const Work *work);

/* In a worker: around code that may crash or hang. */
void scratchpad_set_deadline(Scratchpad *scratchpad, double deadline);
void scratchpad_clear_deadline(Scratchpad *scratchpad);

/* In the parent: whether it is past its deadline, waits for a processor aside. If this is true the
 * worker stays where it is, and must be killed. */
bool worker_claim_overrun(Worker *worker);
