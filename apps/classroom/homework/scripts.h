/* Starts the Python modules of python/, which the program holds in its own file. */
#pragma once

#include "harness/os/command_line.h"

/* A command that calls the module's `main` with the words that are added to it. */
CommandLine script_command(const char *module);
