/* A scaling run's report. */
#pragma once

#include "harness/report/report.h"

bool scaling_summarise(Report *report, Error *error);
