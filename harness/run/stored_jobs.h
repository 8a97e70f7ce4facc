/* Reads a folder's raw files side by side, to find the jobs that they hold whole. */
#pragma once

#include "harness/run/journal.h"

/* Tells the journal of each job, and sets each file's columns and end. Refuses files that have been
 * edited. */
bool stored_jobs_find(Journal *journal, Error *error);
