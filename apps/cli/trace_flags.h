/* What `tree` and `search` do with --trace, --steps, --draw, --cut and --lang. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "harness/command/setup.h"

typedef struct {
    bool traces, tells_steps;
    const char *picture; /* or NULL */
    CutRule cut_rule;
    Language language;
    const Observer *observer; /* for the searches that are not shown; NULL unless cuts are strict */
    TableStyle style;
} TraceFlags;

/* Call it before setup_entrants, since not all of the usual default engines can be shown. */
bool trace_flags_read(Arguments *arguments, TraceFlags *flags, Error *error);

/* Draws the search of the position, and prints each entrant's trace, as far as either is asked for.
 * Nothing is printed after an error. */
bool trace_flags_show(const TraceFlags *flags, const Setup *setup, const Position *position,
                      int depth, Error *error);
