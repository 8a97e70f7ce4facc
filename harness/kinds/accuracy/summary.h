/* An accuracy run's report. */
#pragma once

#include "harness/report/report.h"

bool accuracy_summarise(Report *report, Error *error);
