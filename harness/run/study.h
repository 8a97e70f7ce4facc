/* A study: several experiments, each in a folder of its own, under one index. */
#pragma once

#include "harness/run/kind.h"

#define STUDY_FILE "study.ini"

/* Runs the experiment files that are the operands. All are checked before the first is run. */
bool study_run(const Arguments *given, Error *error);

/* Makes every report, and the index, again. */
bool study_report(const char *folder, TableStyle style, bool is_trusted, Error *error);

/* Adds the names of its experiments' folders. */
bool study_list(const char *folder, Names *names, Error *error);
