/* A trace told step by step, for `--steps` and for the lab. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "base/phrase.h"

typedef enum {
    STEP_ENTER,  /* a node that has children */
    STEP_RETURN, /* of a leaf's value, or a finished node's, to its parent */
    STEP_CUT,
    STEP_END,
} StepKind;

/* `at` is the node that the search is in afterwards; the rest is how things then stand there. */
typedef struct {
    StepKind kind;
    int node, at;
    int best; /* the child whose value it has so far, or -1 */
    Score alpha, beta;
} StoryStep;

typedef void StoryListener(void *context, const StoryStep *step, const char *sentence);

void story_tell(const Trace *trace, Language language, StoryListener *listen, void *context);

/* What the sentences call a node. */
Phrase story_name(const Trace *trace, const TraceNode *node, Language language);

/* A numbered line for each step, under the trace's title. */
void story_print(const Trace *trace, Language language, FILE *out);
