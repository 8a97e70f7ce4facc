/* The program's commands, the kinds of experiment among them. */
#pragma once

#include "harness/command/command.h"

extern const Command COMMAND_LIST, COMMAND_NEW, COMMAND_TREE, COMMAND_SEARCH, COMMAND_SOLVE,
    COMMAND_PERFT, COMMAND_RATE, COMMAND_REPORT, COMMAND_RUN, COMMAND_VERIFY, COMMAND_COMPARE,
    COMMAND_CHECK, COMMAND_EXERCISE, COMMAND_PLAY, COMMAND_SERVE;

/* In the order of the help; NULL past the last. */
const Command *commands_nth(int index);

/* NULL on error. */
const Command *commands_find(const char *name, Error *error);
