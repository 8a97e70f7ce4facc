/* What a position file says the right answers are. They follow the position, with semicolons
 * between them:
 *
 *   -3               the score             G8:+18        a move's score; the highest is the score
 *   dm 2             mate in 2             bm e4 d4      the best moves
 *   D3 8902          perft at depth 3      id "text"     a name; other EPD operations are ignored
 *   0.7851           with dice, in place of a score: the expected share of the points
 */
#pragma once

#include "harness/model/position.h"

typedef struct {
    int depth;
    uint64_t leaves;
} PerftAnswer;

typedef struct {
    Move move;
    int score;
} MoveAnswer;

typedef struct {
    bool has_score, has_bare_score; /* bare: a number that nothing names */
    int score;
    bool has_share;
    double share;
    Move *best_moves;
    int best_move_count;
    MoveAnswer *moves;
    int move_count;
    PerftAnswer *perfts;
    int perft_count;
    char *id; /* or NULL */
} Answers;

/* Free the answers even if this fails. */
bool answers_parse(const Position *position, const char *text, Answers *answers, Error *error);
void answers_free(Answers *answers);

/* Their scores and best moves, as they may follow the position. */
void answers_print(const Position *position, const Answers *answers, FILE *out);

/* The score that one move should have, if that is known. The result needs no freeing. */
Answers answers_for_move(const Answers *answers, Move move, bool is_best);

/* A search can be judged by them. */
static inline bool answers_judge_searches(const Answers *answers) {
    return answers->has_score || answers->has_share || answers->best_move_count;
}

bool answers_has_best_move(const Answers *answers, Move move);
