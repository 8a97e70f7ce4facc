/* A tournament's report. */
#pragma once

#include "harness/rating/move_log.h"
#include "harness/report/report.h"

bool tournament_summarise(Report *report, Error *error);

/* The tables and the findings, which any file of games has. */
void tournament_describe(const Tally *tally, const MoveLog *log, Report *report);
