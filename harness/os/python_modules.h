/* Starts Python modules that the program holds in its own file. */
#pragma once

#include "harness/os/command_line.h"

typedef struct {
    const char *name; /* as it is imported in the checkout, such as harness.os.module */
    const char *text;
} PythonModule;

/* A command that loads the modules in order, and calls the last one's `main` with the words that
 * are added to it. */
CommandLine python_command(const PythonModule *modules, int count);
