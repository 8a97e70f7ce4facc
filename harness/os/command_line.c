#include "harness/os/command_line.h"

#include <stdlib.h>

#include "base/memory.h"

void command_line_append(CommandLine *line, const char *const *words) {
    for (; words && *words; words++) {
        line->words = reallocarray(line->words, (size_t)line->count + 2, sizeof *line->words);
        if (!line->words) memory_exhausted();
        line->words[line->count++] = memory_printf("%s", *words);
        line->words[line->count] = NULL;
    }
}

void command_line_free(CommandLine *line) {
    while (line->count)
        free(line->words[--line->count]);
    free(line->words);
    line->words = NULL;
}
