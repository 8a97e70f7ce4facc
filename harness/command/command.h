/* A command and its flags, declared once. Help, parsing and run.ini all come from this. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "base/error.h"

typedef struct {
    const char *name;
    char letter;            /* or 0 */
    const char *value_name; /* NULL for a switch */
    const char *help;
    const char *fallback; /* or NULL */
    bool is_repeatable;
    bool takes_settings; /* words such as key=value that follow it are more of its value */
    bool is_incidental;  /* it does not change the experiment, so run.ini leaves it out */
    bool may_change;     /* run.ini keeps it, but it may change while the run goes on */
    bool may_grow;       /* with --extend */
} Flag;

static inline bool flag_names_path(const Flag *flag) {
    return flag->value_name &&
           (!strcmp(flag->value_name, "FILE") || !strcmp(flag->value_name, "DIR"));
}

enum { MAX_COMMANDS = 32, MAX_FLAGS = 48 /* of one command */ };

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int min_operands, max_operands;
    bool takes_external_engines;
    const char *summary, *description, *example;
    const Flag *const *flags; /* ends with NULL */
    bool (*run)(Arguments *arguments, Error *error);
} Command;

bool command_takes(const Command *command, const Flag *flag);

void command_print_help(const Command *command, FILE *out);
