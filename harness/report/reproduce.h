/* The commands that repeat a run or a study. They work as pasted in the page's own folder, and hold
 * no absolute path. */
#pragma once

#include "harness/report/report.h"

void reproduce_write_run(const Report *report, FILE *out);
void reproduce_write_study(const char *folder, const Names *experiments, FILE *out);
