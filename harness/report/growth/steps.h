/* What each engine saves over the one listed before it. With engines that each add one technique,
 * that is an ablation. */
#pragma once

#include "harness/report/growth/curves.h"
#include "harness/report/plot.h"

/* Writes steps.csv, and plots it. */
bool steps_report(Plotter *plotter, const Curves *curves, Error *error);
