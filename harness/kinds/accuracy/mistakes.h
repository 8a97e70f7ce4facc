/* Each engine's worst moves, with their boards, for the page. */
#pragma once

#include "harness/kinds/accuracy/raw.h"
#include "harness/report/report.h"

enum { MOST_MISTAKES = 3 };

typedef struct {
    int64_t id, score, best_score;
    char *position, *move, *best_move;
    double share, best_share; /* with dice; else NaN */
} Mistake;

/* The worst first. A zeroed Mistakes is empty. */
typedef struct {
    Mistake worst[MOST_MISTAKES];
    int count;
} Mistakes;

void mistakes_offer(Mistakes *mistakes, const RawChoice *choice);

/* Tells them the best move of a position. */
void mistakes_learn(Mistakes *mistakes, const RawTruth *truth);

void mistakes_write(const Report *report, const Mistakes *mistakes, const char *game,
                    const char *who, FILE *out);

/* After all of those: draws their boards. */
void mistakes_write_script(FILE *out);

void mistakes_free(Mistakes *mistakes);
