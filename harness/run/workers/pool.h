/* Keeps this machine's workers busy, and replaces those that crash or hang. */
#pragma once

#include "harness/run/workers/jobs.h"

/* Runs the queue's jobs until none is left, it is over, the user interrupts, or an error comes. No
 * worker outlives the call. */
bool pool_run(const Queue *queue, const Work *work, int worker_count, Error *error);
