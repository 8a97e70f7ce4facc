/* Judges an answer against minimax's, by what its engine promises. */
#pragma once

#include "apps/classroom/check/result.h"
#include "harness/players/player.h"

typedef enum {
    PROMISE_LEGAL, /* any legal move */
    PROMISE_SOUND, /* a legal move, and no false proof */
    PROMISE_VALUE, /* minimax's value, and a move that has it */
    PROMISE_EXACT, /* minimax's value, and the first move that has it */
} Promise;

Promise promise_of(const Entrant *entrant);
const char *promise_describe(Promise promise);

typedef struct {
    Player *minimax;
    Position *position; /* unfinished */
    int depth;          /* 0 for the end of the game */
    SearchResult truth;
} Question;

Question reference_ask(Player *minimax, Position *position, int depth);

/* If the answer breaks the promise, says how, with both answers, and returns false. */
bool question_judge(const Question *question, Promise promise, const SearchResult *answer,
                    CheckResult *result);
