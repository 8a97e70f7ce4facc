/* A sweep's report. */
#pragma once

#include <strings.h>

#include "harness/report/report.h"

bool sweep_summarise(Report *report, Error *error);

extern const Flag FLAG_AGAINST, FLAG_MEET;

/* From the value of --meet, which may be NULL. */
static inline bool sweep_meets_all(const char *meet) {
    return meet && strcasecmp(meet, "all") == 0;
}
