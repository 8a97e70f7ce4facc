/* An evaluation as a sum of named terms, whose weights users may set. Before including this, list
 * them as TERM(name, weight, meaning):
 *
 *     #define GAME_TERMS(TERM) TERM(corner, 80, "a disc in a corner") TERM(...)
 *
 * Then define game_terms, which gives the mover's count of each less the opponent's. */
#pragma once

#include "games/types.h"

#define TERM_AS_MEMBER(name, weight, meaning) int name;
#define TERM_AS_WEIGHT(name, weight, meaning) .name = (weight),
#define TERM_AS_PRODUCT(name, weight, meaning)                                                     \
    +(weight)*terms.name // NOLINT(bugprone-macro-parentheses)
#define TERM_AS_DIFFERENCE(name, weight, meaning) .name = a.name - b.name,

typedef struct {
    GAME_TERMS(TERM_AS_MEMBER)
} Terms;

static const Terms DEFAULT_WEIGHTS UNUSED = {GAME_TERMS(TERM_AS_WEIGHT)};

ALWAYS_INLINE Terms terms_less(Terms a, Terms b) { return (Terms){GAME_TERMS(TERM_AS_DIFFERENCE)}; }
ALWAYS_INLINE Score terms_sum(Terms terms) { return GAME_TERMS(TERM_AS_PRODUCT); }
