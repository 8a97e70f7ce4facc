/* An experiment file as the command line that it stands for. */
#pragma once

#include "harness/run/kind.h"

/* Free the arguments even if this fails. */
bool experiment_file_read(const char *path, Arguments *arguments, Error *error);

typedef enum {
    FOR_RUNNING,
    FOR_STUDY,     /* a given flag may be meant for another of its files */
    FOR_REPEATING, /* so it prints no notes */
} FileUse;

/* Makes the file's plan, with the `given` flags in place of its own. An error about a setting gets
 * the file and the line. Free the plan even if this fails. */
bool experiment_file_plan(const char *path, const Arguments *given, FileUse use, Plan *plan,
                          Error *error);
