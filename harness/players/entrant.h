/* An engine with its options set, before it is started for any game. */
#pragma once

#include "harness/model/registry.h"

typedef struct {
    int engine; /* an index into Build.engines */
    int threads;
    bool quiesces;
    int64_t options[MAX_OPTIONS];
    Limits limits; /* its own, which replace the command's if it has any */

    char *label; /* for the `engine` column */
    char *spec;  /* the text that makes this entrant again */
} Entrant;

/* From `name[:key=value,...]`. Close it even if this fails. */
bool entrant_parse(const char *text, Entrant *entrant, Error *error);
void entrant_close(Entrant *entrant);

static inline const Engine *entrant_engine(const Entrant *entrant) {
    return BUILDS[0].engines[entrant->engine];
}

static inline bool limits_are_set(const Limits *limits) {
    return limits->depth || limits->nodes || limits->seconds > 0;
}

static inline Limits entrant_limits(const Entrant *entrant, Limits of_command) {
    return limits_are_set(&entrant->limits) ? entrant->limits : of_command;
}

/* Each text may be NULL. `prefix` goes before "depth", "nodes" or "time" in errors. */
bool limits_parse(const char *prefix, const char *depth, const char *nodes, const char *time,
                  Limits *limits, Error *error);
