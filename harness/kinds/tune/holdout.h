/* Parts a game's openings, so that the last match has none that tuning saw. */
#pragma once

#include "harness/match/schedule.h"

/* Afterwards the first `trials` openings are for tuning, and may repeat. Those that follow are all
 * different: `held` of them, or half of what there is. */
bool holdout_part(Openings *openings, int trials, int held, Error *error);
