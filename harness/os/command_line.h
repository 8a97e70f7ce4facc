/* The words of a command, put together one by one. A zeroed CommandLine is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    char **words; /* they end with NULL */
    int count;
} CommandLine;

/* `words` ends with NULL, or is NULL. They are copied. */
void command_line_append(CommandLine *line, const char *const *words);

#define command_line_add(line, ...)                                                                \
    command_line_append(line, (const char *const[]){__VA_ARGS__, NULL})

static inline void command_line_join(CommandLine *line, const CommandLine *more) {
    command_line_append(line, (const char *const *)more->words);
}

void command_line_free(CommandLine *line);
