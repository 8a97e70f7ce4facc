/* Holds the parameters against the engine: each must be a number of its own, and starts where the
 * engine has it. */
#pragma once

#include "harness/command/setup.h"
#include "harness/kinds/tune/parameters.h"

/* Sets their starts and their decimals, for the setup's first entrant. A program is asked for its
 * options, unless the setup is quiet: run.ini then has all starts. */
bool starts_find(Parameters *parameters, const Setup *setup, Error *error);
