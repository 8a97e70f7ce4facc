/* Starts a result folder, with the record of what is run and where. */
#pragma once

#include "harness/cli/setup.h"

/* Makes the folder of --out, or a new one, and writes run.ini and machine.ini. Gives the folder's
 * name, which the caller frees, or NULL on error. */
char *experiment_begin(Arguments *arguments, const Setup *setup, Error *error);
