/* The commands that start the Python of marker/. */
#pragma once

#include <stdbool.h>

#include "harness/os/command_line.h"

/* For Handins.lister. `function` is the one that the homework asks for, or NULL. */
CommandLine script_search_list(const char *function);

CommandLine script_marker(const char *file, const char *function, bool needs_move);
