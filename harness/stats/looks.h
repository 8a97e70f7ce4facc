/* A match that is extended is judged several times, and each look is a chance of a false verdict.
 * The first look has the whole error rate. Look k has 1 / (5 k^2) of it, so that all later looks
 * together add less than a seventh. */
#pragma once

#include "harness/stats/elo.h"

/* The earlier looks at a match. A zeroed Looks has none. */
typedef struct {
    int count;
    double strongest; /* 1 over the least adjusted p-value, and negative for a deficit */
} Looks;

/* Look number 1 is the first. */
double look_share(int look);

/* Records a look, before the match goes on. One at a match too short for any verdict is none. */
void looks_take(Looks *looks, const Outcomes *outcomes);

/* The same looks, as the opponent sees them. */
static inline Looks looks_mirrored(Looks looks) { return (Looks){looks.count, -looks.strongest}; }

/* The p-value of the match as it stands, raised for the looks. What an earlier look has shown still
 * counts, while the games as a whole show it too. */
double looks_p_value(const Looks *looks, const Outcomes *outcomes);
