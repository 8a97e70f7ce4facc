/* A study: several experiments, each in a folder of its own, under one index. */
#pragma once

#include "harness/experiment/kind.h"

#define STUDY_FILE "study.ini"

/* Runs the experiment files that are the operands. All are checked before the first is run. */
bool study_run(const Arguments *given, Error *error);

/* Makes every report, and the index, again. */
bool study_report(const char *folder, TableStyle style, Error *error);

bool study_verify(const char *folder, const Arguments *given, Error *error);
