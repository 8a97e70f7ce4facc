/* What goes to standard error while a command works: notes, and a progress line. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"

typedef struct {
    const char *label, *unit;
    long done, total, skipped;
    Phrase (*remark)(const void *context); /* shown after the count; or NULL */
    const void *context;
    double started, last_drawn;
    bool on_terminal;
} Progress;

/* Prints "plymeter: <text>" on a line of its own. */
void console_note(const char *format, ...) PRINTF_LIKE(1);

/* A warning for each line. */
void console_warn(const char *lines);

/* A total of 0 is unknown. */
Progress progress_begin(const char *label, long total, const char *unit);
void progress_advance(Progress *progress);

/* For steps that an earlier run has made, and that tell nothing of the pace. */
void progress_skip(Progress *progress, long steps);

/* Wipes the line; the next step draws it again. */
void progress_clear(Progress *progress);

/* The same, but only if standard output is about to write over the line. */
void progress_make_way(Progress *progress);
