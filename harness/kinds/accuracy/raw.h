/* An accuracy run's raw tables. Scores are the mover's, before the move. */
#pragma once

#include "harness/formats/table/schema.h"
#include "harness/run/observations.h"

enum { TABLE_TRUTHS, TABLE_CHOICES };
enum { TRUTH_KNOWN, TRUTH_TRIVIAL, TRUTH_TIMEOUT };

#define ANY_SCORE .presence = MAY_BE_EMPTY, .min = INT32_MIN
#define TRUTH_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, id, "the position's number", .role = ROLE_KEY)                                 \
    COLUMN(TEXT, game, "the game", .role = ROLE_PLANNED)                                           \
    COLUMN(TEXT, position, "the position", .role = ROLE_PLANNED)                                   \
    COLUMN(WORD, status, "whether it is used", .words = TRUTH_WORDS)                               \
    COLUMN(INTEGER, moves, "the legal ones", .role = ROLE_PLANNED)                                 \
    COLUMN(INTEGER, best_moves, "those with the best score", .presence = MAY_BE_EMPTY)             \
    COLUMN(INTEGER, keeping_moves, "those that keep the outcome", .presence = MAY_BE_EMPTY)        \
    COLUMN(TEXT, best_move, "the first of the best")                                               \
    COLUMN(INTEGER, choices, "its rows in choices.csv")

#define CHOICE_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, id, "the position's number", .role = ROLE_KEY)                                 \
    COLUMN(TEXT, game, "the game", .role = ROLE_PLANNED)                                           \
    COLUMN(TEXT, engine, "the engine", .role = ROLE_KEY)                                           \
    COLUMN(TEXT, key, "what was varied", .role = ROLE_PLANNED)                                     \
    COLUMN(TEXT, value, "its value; a time is in seconds", .role = ROLE_KEY)                       \
    COLUMN(TEXT, position, "the position", .role = ROLE_PLANNED)                                   \
    COLUMN(TEXT, move, "that it chose", .role = ROLE_WORK)                                         \
    COLUMN(INTEGER, score, "of that move", .role = ROLE_WORK, ANY_SCORE)                           \
    COLUMN(INTEGER, best_score, "of the best move", ANY_SCORE)                                     \
    COLUMN(INTEGER, nodes, "that it searched", .role = ROLE_WORK, .presence = MAY_BE_EMPTY)        \
    COLUMN(REAL, seconds, "that it took", .role = ROLE_TIME)                                       \
    COLUMN(INTEGER, is_best, "1 if no move is better", .role = ROLE_WORK, .max = 1)                \
    CONDITION_COLUMNS(COLUMN)                                                                      \
    COLUMN(REAL, expected, "with dice, in place of a score: that move's share of the points",      \
           .role = ROLE_WORK, .presence = ADDED_LATER, .decimals = 6)                              \
    COLUMN(REAL, best_expected, "likewise, the best move's", .presence = ADDED_LATER, .decimals = 6)

typedef struct {
    TRUTH_COLUMNS(AS_MEMBER)
} RawTruth;

typedef struct {
    CHOICE_COLUMNS(AS_MEMBER)
} RawChoice;

extern const char *const TRUTH_WORDS[];
extern const Schema RAW_TRUTHS, RAW_CHOICES;

static inline bool scores_have_same_outcome(int64_t a, int64_t b) {
    return (a > 0) == (b > 0) && (a < 0) == (b < 0);
}

/* The chance to win that it gave away; NaN without dice. */
static inline double choice_given_away(const RawChoice *choice) {
    return choice->is_best && choice->expected >= 0 ? 0 : choice->best_expected - choice->expected;
}

/* Whether it is still a win, or a draw. Only for a choice with scores. */
static inline bool choice_keeps_outcome(const RawChoice *choice) {
    return scores_have_same_outcome(choice->score, choice->best_score);
}
