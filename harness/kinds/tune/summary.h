/* A tuning run's report. */
#pragma once

#include "harness/run/kind.h"

bool tune_summarise(Report *report, Error *error);
bool tune_pass_gate(const Plan *plan, const char *folder, Error *error);
