/* What went wrong, engine by engine, so that each author finds their own: bots that could not
 * start, faults, overruns and warnings. */
#pragma once

#include "harness/rating/overruns.h"

void troubles_write(const Tally *tally, const Overruns *overruns, Report *report);
