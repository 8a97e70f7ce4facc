/* Checks a result folder: its raw files against a new run, and its summaries against those. */
#pragma once

#include "harness/run/kind.h"

/* Prints what it has compared, with `prefix` before each file's name, and fails at the first
 * difference. `given` has the flags of the command `verify`. */
bool verify_folder(const char *folder, const char *prefix, const Arguments *given, Error *error);

/* Each experiment of a study. */
bool verify_study(const char *folder, const Arguments *given, Error *error);
