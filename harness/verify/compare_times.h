/* How the times of two runs may be set against each other. */
#pragma once

#include <stdio.h>

#include "harness/run/observations.h"
#include "harness/verify/compare_plans.h"

typedef struct {
    bool is_judged;
    bool has_reference; /* both runs timed the same reference search */
    double pace;        /* the later run's reference time over the earlier one's; or 1 */
    double allowance;   /* the factor by which times may still differ for no reason */
} Drift;

Drift drift_between(const Observations *before, const Observations *after, Likeness likeness);
void drift_print(const Drift *drift, FILE *out);
