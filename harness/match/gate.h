/* What every gate asks of a match, beside its verdict. */
#pragma once

#include "harness/rating/tally.h"

/* Fails if the baseline's own faults could have made the verdict: else any patch would beat a
 * baseline that crashes. */
bool gate_check_baseline(const Tally *tally, const char *baseline, Error *error);
