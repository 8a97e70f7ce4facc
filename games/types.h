/* The words that games, engines and the harness share. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/compiler.h"
#include "base/limits.h"

/* Each game defines these two in its header. The harness only ever holds pointers to them. */
typedef struct Rules Rules;
typedef struct State State;

/* From 0 to the game's GAME_MOVE_RANGE - 1, which is at most 65,535. */
typedef int32_t Move;
enum { MOVE_NONE = -1 };

/* Always from the side of the player to move.
 *
 *    evaluation          a win in n plies      any win (flat)     a win by m points
 *   |-- 0 --|  ...  |   SCORE_WIN - n   |      SCORE_WIN       |   SCORE_WIN + m   |
 *                   SCORE_DECIDED
 */
typedef int32_t Score;
enum {
    SCORE_WIN = 1000000,
    SCORE_DECIDED = SCORE_WIN - 2 * MAX_DEPTH,
    SCORE_INFINITE = INT32_MAX,
};

/* What the score of a finished game means. */
typedef enum {
    SCORING_WINS,   /* won, drawn or lost, and the sooner won the better */
    SCORING_MARGIN, /* won or lost by so many points */
    SCORING_RAW,    /* any number: none stands for a win */
} Scoring;

typedef struct Weights Weights; /* in games/gauge.h */

/* What an unfinished position is worth at the horizon. A zeroed Evaluation is the game's own, which
 * is inlined. */
typedef struct {
    bool replaces_own;
    Score clear_lead; /* in place of GAME_CLEAR_LEAD, unless it is 0 */
    Score (*function)(const Rules *rules, const State *state, Weights *weights); /* NULL for 0 */
    Weights *weights; /* if the function turns numbers into Scores; else NULL */
} Evaluation;

/* What an engine may need to know of a game before it plays. */
typedef struct {
    Scoring scoring;
    bool has_extra_turns; /* a player may move twice running */
    bool is_endless;
    bool has_chance; /* some positions await a roll of the dice */
} GameTraits;

/* The scale of move hints. Engines add up to this much for a move that did well elsewhere, so a
 * hint that leads by more is never overruled. */
enum { HINT_SURE = 1024 };

/* What a trained evaluation gives for each point of the final margin. */
enum { PATTERN_POINT = 16 };

static inline int score_sign(int64_t s) { return (s > 0) - (s < 0); }
static inline Score score_max(Score a, Score b) { return a > b ? a : b; }
static inline Score score_min(Score a, Score b) { return a < b ? a : b; }
static inline bool score_is_decided(Score s) { return s >= SCORE_DECIDED || s <= -SCORE_DECIDED; }

static inline Score score_win_in(int plies) { return SCORE_WIN - plies; }
static inline int score_plies(Score decided) {
    return SCORE_WIN - (decided < 0 ? -decided : decided);
}

static inline Score score_of_margin(int margin) { return margin + SCORE_WIN * score_sign(margin); }
static inline int score_margin(Score s) { return s - SCORE_WIN * score_sign(s); }

/* The least final margin that reaches the threshold. */
static inline int score_margin_needed(Score threshold) {
    return threshold > 0 ? score_max(1, threshold - SCORE_WIN)
                         : score_min(0, threshold + SCORE_WIN);
}

static inline Score score_clamp(int64_t score) {
    return score > SCORE_INFINITE    ? SCORE_INFINITE
           : score < -SCORE_INFINITE ? -SCORE_INFINITE
                                     : (Score)score;
}

/* The score if the same end came `plies` later. */
static inline Score score_later(Scoring scoring, Score score, int plies) {
    const bool has_distance =
        scoring == SCORING_WINS && score_is_decided(score) && score_plies(score) > 0;
    return !has_distance ? score : score > 0 ? score - plies : score + plies;
}

typedef struct {
    Score low, high;
} Bounds;

typedef struct {
    uint64_t interior, leaves;
} NodeTally;
