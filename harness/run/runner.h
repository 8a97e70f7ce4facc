/* Hands out the jobs that a journal lacks, to workers or to a cluster, and commits them in order.
 */
#pragma once

#include "harness/run/journal.h"

/* Every job is done, or the kind needs no more. */
bool runner_is_finished(const Journal *journal);

/* Stops early if the user interrupts. `warnings` are lines to keep from the start. With
 * `uses_cluster`, the helpers have been briefed. */
bool runner_run(Journal *journal, bool uses_cluster, Error *error);
