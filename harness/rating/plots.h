/* A tournament's pictures. They read matches.csv and standings.csv, whose rows go section by
 * section, and within one by rank. */
#pragma once

#include "harness/rating/tally.h"
#include "harness/report/report.h"

void tournament_plot(const Tally *tally, Report *report);
