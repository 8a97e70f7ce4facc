/* What an engine promises, from the fields that it sets. */
#pragma once

#include "engines/engine.h"

/* Each holds those before it. */
typedef enum {
    ANSWER_LEGAL, /* any legal move */
    ANSWER_SOUND, /* and no false proof */
    ANSWER_VALUE, /* minimax's value, and a move that has it */
    ANSWER_EXACT, /* minimax's value, and the first move that has it */
} Assurance;

/* How far a search goes. */
typedef enum {
    GOES_TO_DEPTH,  /* that it is given */
    GOES_TO_END,    /* of the game, unless a limit stops it */
    GOES_TO_PROOF,  /* of the outcome, unless a budget stops it */
    GOES_BY_BUDGET, /* of nodes or time */
} SearchGoal;

typedef struct {
    Assurance answer;
    SearchGoal goes;
} Promise;

Promise promise_of(const Engine *engine);

/* Its nodes grow with a limit on the depth. */
static inline bool promise_has_depth(Promise promise) {
    return promise.goes == GOES_TO_DEPTH || promise.goes == GOES_TO_END;
}

const char *assurance_describe(Assurance assurance);
