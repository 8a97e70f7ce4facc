/* Judges an answer against minimax's, by what its engine promises. */
#pragma once

#include "apps/classroom/check/result.h"
#include "harness/players/player.h"

typedef struct {
    Player *minimax;
    Position *position; /* unfinished */
    int depth;          /* 0 for the end of the game */
    SearchResult truth;
    int tolerance; /* in Scores, for an engine that averages floats; else 0 */
} Question;

Question reference_ask(Player *minimax, Position *position, int depth);

/* If the answer breaks the promise, says how, with both answers, and returns false. */
bool question_judge(const Question *question, Assurance promise, const SearchResult *answer,
                    CheckResult *result);
