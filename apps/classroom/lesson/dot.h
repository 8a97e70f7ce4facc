/* A trace in Graphviz's language. */
#pragma once

#include "apps/classroom/lesson/draw.h"

/* False for a node that is left out: in a real game, what lies below a pruned move. */
bool dot_shows(const Trace *trace, const DrawOptions *options, const TraceNode *node);

void dot_print(const Trace *trace, const DrawOptions *options, FILE *out);
