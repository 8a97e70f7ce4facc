/* What a search has proved, and whether that agrees with a known answer. */
#pragma once

#include "engines/engine.h"
#include "harness/formats/answers.h"

typedef struct {
    const char *outcome;          /* "win", "draw" or "loss" for the mover; "" if unproved */
    bool has_score, only_outcome; /* the second: the engine does not look for the score */
    int score;
    double share; /* with dice, the mover's expected share of the points; else NaN */
} Proof;

typedef enum { ANSWER_WRONG, ANSWER_RIGHT, ANSWER_UNPROVED } Agreement;

Proof proof_of(const Position *position, const SearchResult *result);
Agreement proof_against(const Proof *proof, const Answers *answers, Move move);
