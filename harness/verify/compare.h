/* `compare`: what has changed between two folders of one kind. */
#pragma once

#include "harness/run/kind.h"

/* Prints what differs, and the changes. Fails if nodes or seconds are surely worse by more than the
 * factor `tolerance`, which may be infinite. */
bool changes_report(const char *before, const char *after, double tolerance, TableStyle style,
                    Error *error);
