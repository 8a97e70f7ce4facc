/* A study: several experiments, each in a folder of its own, under one index. */
#pragma once

#include "harness/run/kind.h"

#define STUDY_FILE "study.ini"
#define STUDY_TITLE "A study of game-tree search"

/* Runs the experiment files that are the operands. All are checked before the first is run. */
bool study_run(const Arguments *given, Error *error);

/* Makes every report, and the index, again. */
bool study_report(const char *folder, TableStyle style, bool is_trusted, Error *error);

/* Adds the names of its experiments' folders. */
bool study_list(const char *folder, Names *names, Error *error);

/* True for the folder of one of a study's experiments. */
bool study_holds(const char *folder);
