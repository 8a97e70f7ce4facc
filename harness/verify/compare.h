/* `compare`: what has changed between two folders of one kind. */
#pragma once

#include "harness/run/kind.h"

/* What makes a comparison fail. Either way, so does a run that is not whole. */
typedef struct {
    double tolerance; /* the factor by which nodes or seconds may surely be worse; or infinite */
    bool is_gated;    /* no verdict may be `worse` */
} Guard;

/* Prints what differs, and the changes. */
bool changes_report(const char *before, const char *after, Guard guard, TableStyle style,
                    Error *error);
