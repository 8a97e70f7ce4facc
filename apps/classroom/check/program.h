/* Checks a user's program, which is started for each tree and prints its value and a move. */
#pragma once

#include "apps/classroom/check/result.h"

typedef struct {
    char **command;
    char *label;
} Program;

#define PROGRAM_NAME "program"

/* From `program:cmd=COMMAND[,name=NAME]`. Close it even if this fails. */
bool program_parse(const char *text, Program *program, Error *error);
void program_close(Program *program);

/* Against minimax, with slips in the form of its answer told apart from bugs. `variant` is the game
 * `tree`, with MAX at the root. False if the program cannot be started, or after Ctrl-C. */
bool program_check(const Variant *variant, const Program *program, const CheckPlan *plan,
                   CheckResult *result, Error *error);
