/* A tournament's pictures. They read matches.csv and standings.csv, whose rows go section by
 * section, and within one by rank. */
#pragma once

#include "harness/kinds/tournament/tally.h"
#include "harness/present/report.h"

void tournament_plot(const Tally *tally, Report *report);
