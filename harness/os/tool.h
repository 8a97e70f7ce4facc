/* Runs a program that makes files for us, such as gnuplot, without a shell and to its end. */
#pragma once

#include <stdbool.h>

#include "base/draft.h"

typedef struct {
    const char *folder; /* to run it in; or NULL */
    int input;          /* -1 for none */
    int output;
    bool joins_errors; /* its messages go to the output too */
} ToolPlace;

/* Returns 0, having set its wait status, or an errno. Its own messages go to standard error. */
int tool_run(char *const *words, ToolPlace place, int *status);

/* The same, from memory to memory. `input` has been flushed, and `output` will be. */
int tool_filter(char *const *words, const Draft *input, Draft *output, int *status);
int tool_filter_in(const char *folder, char *const *words, const Draft *input, Draft *output,
                   int *status);

/* The same with no input, and with its messages in the output. */
int tool_listen(char *const *words, Draft *output, int *status);
