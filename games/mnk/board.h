/* k in a row on a board of up to 64 cells: the hot code of tic-tac-toe and of m,n,k games.
 *
 * Cells are numbered in reading order, and a move is a cell. A line is known by its first cell,
 * so shifting the stones by 0, 1, ... k - 1 steps brings all of a line onto that cell:
 *
 *    0 1 2      steps: 1 across, 3 down, 4 and 2 along the diagonals
 *    3 4 5      lines across start at 0, 3 and 6
 *    6 7 8
 */
#pragma once

#include "base/random.h"
#include "games/support/cell_moves.h"

#define GAME_MAX_MOVES 64
#define GAME_MOVE_RANGE 64
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT

struct Rules {
    Bits4 steps, line_starts; /* for each of the four kinds of line */
    Bits board;
    int width, height, k;
    bool flat; /* all wins score alike */
};

struct State {
    Bits mine, theirs;
    int mover; /* 0 is O, 1 is X */
};

/* The lines that lie wholly within `cells`. */
static inline Bits4 mnk_lines_within(const Rules *rules, Bits cells) {
    Bits4 lines = rules->line_starts, shifted = bits_spread(cells);
    for (int i = 0; i < rules->k; i++) {
        lines &= shifted;
        shifted >>= rules->steps;
    }
    return lines;
}

static inline bool mnk_has_line(const Rules *rules, Bits stones) {
    return bits_merge(mnk_lines_within(rules, stones)) != 0;
}

static inline Bits mnk_empty(const Rules *rules, const State *state) {
    return rules->board & ~(state->mine | state->theirs);
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = mnk_empty(rules, state);
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    *next = (State){state->theirs, state->mine | bit_at(move), state->mover ^ 1};
}

static inline bool game_over(const Rules *rules, const State *state) {
    return mnk_has_line(rules, state->theirs) || !mnk_empty(rules, state);
}

static inline Score game_result(const Rules *rules, const State *state, int ply) {
    return mnk_has_line(rules, state->theirs) ? -score_win_in(rules->flat ? 0 : ply) : 0;
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int game_move_count(const Rules *rules, const State *state) {
    return mnk_has_line(rules, state->theirs) ? 0 : bits_count(mnk_empty(rules, state));
}

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->mine, state->theirs);
}

static inline int mnk_count_lines(Bits4 lines) {
    return bits_count(lines[0]) + bits_count(lines[1]) + bits_count(lines[2]) +
           bits_count(lines[3]);
}

/* The lines that a side could still complete, and those that lack at most two stones, or one. */
typedef struct {
    Bits4 all, lack_two, lack_one;
} OpenLines;

ALWAYS_INLINE OpenLines mnk_open_lines(const Rules *rules, Bits stones, Bits blockers) {
    const Bits4 open = mnk_lines_within(rules, ~blockers);
    Bits4 lack_none = open;
    Bits4 lack_one = open;
    Bits4 lack_two = open;
    Bits4 shifted = bits_spread(stones);
    for (int i = 0; i < rules->k; i++) {
        lack_two = lack_one | (lack_two & shifted);
        lack_one = lack_none | (lack_one & shifted);
        lack_none &= shifted;
        shifted >>= rules->steps;
    }
    return (OpenLines){open, lack_two, lack_one};
}

#define GAME_TERMS(TERM)                                                                           \
    TERM(open, 1, "a line without a stone of the opponent")                                        \
    TERM(lacks_two, 3, "more for one that lacks at most two stones")                               \
    TERM(lacks_one, 9, "more for one that lacks a single stone")
#include "games/support/terms.h"

static inline Terms mnk_prospects(const Rules *rules, Bits stones, Bits blockers) {
    const OpenLines lines = mnk_open_lines(rules, stones, blockers);
    return (Terms){.open = mnk_count_lines(lines.all),
                   .lacks_two = mnk_count_lines(lines.lack_two),
                   .lacks_one = mnk_count_lines(lines.lack_one)};
}

ALWAYS_INLINE Terms game_terms(const Rules *rules, const State *state) {
    return terms_less(mnk_prospects(rules, state->mine, state->theirs),
                      mnk_prospects(rules, state->theirs, state->mine));
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

/* Win, else block, else improve the evaluation, if enough plies remain to repay the look. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth) {
    const State next = {state->theirs, state->mine | bit_at(move), state->mover ^ 1};
    if (mnk_has_line(rules, next.theirs)) return 2 * SCORE_WIN;
    if (mnk_has_line(rules, next.mine | bit_at(move))) return SCORE_WIN;
    return depth < 2 ? 0 : -HINT_SURE / 16 * game_evaluate(rules, &next);
}

#include "games/mnk/solving.h"
