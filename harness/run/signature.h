/* What played: each engine's options with their defaults, and for each game a signature from a few
 * small fixed searches, as chess engines have with `bench`. An engine that has been rebuilt to
 * search otherwise gets another. */
#pragma once

#include "harness/run/kind.h"

#define ENGINES_FILE "engines.csv"

/* The text of engines.csv; or NULL on error. The caller frees it. */
char *signatures_take(const Plan *plan, Error *error);

/* Compares them with others of the same plan: in the folder's file if it has one, or in a text.
 * The error names the first engine that differs. With `warnings` the results are to be pooled, so
 * other programs must be the same too, and other threads get a line. */
bool signatures_match_folder(const Plan *plan, const char *ours, const char *folder, FILE *warnings,
                             Error *error);
bool signatures_match_text(const Plan *plan, const char *ours, const char *theirs, FILE *warnings,
                           Error *error);

/* Gives the engines the threads that they had, if the folder says. */
void signatures_read_threads(const char *folder, Roster *roster);
