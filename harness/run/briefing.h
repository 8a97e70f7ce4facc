/* How the ranks of a cluster come to run one experiment. Rank 0 sends its run.ini and inputs, each
 * helper makes its plan from those, and the leader compares that and the helper's engines with its
 * own. */
#pragma once

#include "harness/run/kind.h"

/* In the leader. Prints a section of machine.ini for each helper to `machines`, and any warnings
 * to `warnings`. */
bool briefing_give(const Plan *plan, const char *signatures, FILE *machines, FILE *warnings,
                   Error *error);

/* A helper's whole life. Of its own command line only --workers counts; `mistake` is what is wrong
 * with that line, or NULL. */
void briefing_follow(const Arguments *own, const Error *mistake);
