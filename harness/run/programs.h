/* programs.txt: a line with a hash for each file that the external engines are made of, so that two
 * versions of a program never share one name's results. */
#pragma once

#include "harness/run/kind.h"

#define PROGRAMS_FILE "programs.txt"

/* The file's text, for the engines as they are now. The caller frees it. */
char *programs_list(const Entrant *entrants, int count);

/* Fails if a file that the folder lists has changed. The folder must have the list. */
bool programs_match_folder(const Plan *plan, const char *list, const char *folder, FILE *warnings,
                           Error *error);

/* After a run, for which `list` was made. Data that has changed meanwhile is a program's own
 * output, and leaves the folder's list. Code that has changed gets a warning. */
bool programs_review(const Plan *plan, const char *list, const char *folder, Error *error);
