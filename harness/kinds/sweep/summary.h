/* A sweep's report. */
#pragma once

#include "harness/report/report.h"

bool sweep_summarise(Report *report, Error *error);

extern const Flag FLAG_AGAINST;
