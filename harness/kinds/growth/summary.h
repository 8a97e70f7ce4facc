/* A growth run's report. */
#pragma once

#include "harness/report/report.h"

bool growth_summarise(Report *report, Error *error);
