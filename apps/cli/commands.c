#include "apps/cli/commands.h"

#include "base/unknown.h"
#include "harness/command/other_runners.h"
#include "harness/run/kind.h"

/* The experiments' commands are listed between BEFORE and AFTER. */
const Command *commands_nth(int index) {
    static const Command *const BEFORE[] = {&COMMAND_LIST,   &COMMAND_NEW,   &COMMAND_TREE,
                                            &COMMAND_SEARCH, &COMMAND_SOLVE, &COMMAND_PERFT};
    static const Command *const AFTER[] = {&COMMAND_RATE,     &COMMAND_REPORT,  &COMMAND_RUN,
                                           &COMMAND_VERIFY,   &COMMAND_COMPARE, &COMMAND_CHECK,
                                           &COMMAND_EXERCISE, &COMMAND_PLAY,    &COMMAND_SERVE};
    if (index < LENGTH(BEFORE)) return BEFORE[index];
    index -= LENGTH(BEFORE);
    for (const Kind *const *kind = KINDS; *kind; kind++) {
        if (index == 0) return (*kind)->command;
        index--;
    }
    return index < LENGTH(AFTER) ? AFTER[index] : NULL;
}

const Command *commands_find(const char *name, Error *error) {
    const char *names[MAX_COMMANDS];
    int count = 0;
    for (; commands_nth(count); count++) {
        names[count] = commands_nth(count)->name;
        if (strcmp(name, names[count]) == 0) return commands_nth(count);
    }
    if (!other_runners_explain_flag(name, error))
        unknown_refuse("command", name, names, count, "see 'plymeter --help'", error);
    return NULL;
}
