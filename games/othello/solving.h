/* What a solver can know of Othello without searching. Part of games/othello.h. */
#pragma once

#include "games/othello/last_squares.h"

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_PROMISE
#define GAME_HAS_FINISH
#define GAME_TABLE_PLIES 7
#define GAME_PEEK_PLIES 10
#define GAME_NEAR_PLIES 10
#define GAME_MARGIN_STEP 2

static inline int game_plies_left(const Rules *rules, const State *state) {
    return bits_count(rules->board & ~(state->mine | state->theirs));
}

/* Discs that can never be turned: along each line they lie on the edge, or in a full line, or
 * next to another such disc. */
static inline Bits othello_stable(const Rules *rules, Bits discs, Bits empty) {
    const Bits4 step = OTHELLO_STEPS;
    const Bits4 not_last = {OTHELLO_NOT_H, OTHELLO_NOT_A, OTHELLO_NOT_H, ~(Bits)0};
    const Bits4 not_first = {OTHELLO_NOT_A, OTHELLO_NOT_H, OTHELLO_NOT_A, ~(Bits)0};
    Bits4 up = bits_spread(empty);
    Bits4 down = up;
    Bits4 path_up = not_first;
    Bits4 path_down = not_last;
    for (Bits times = 1; times < 8; times *= 2) {
        up |= path_up & up << times * step;
        path_up &= path_up << times * step;
        down |= path_down & down >> times * step;
        path_down &= path_down >> times * step;
    }
    const Bits4 board = bits_spread(rules->board);
    const Bits4 exposed = (up | down) & (board << step & not_first) & (board >> step & not_last);
    for (Bits stable = 0;;) {
        const Bits4 anchors = bits_spread(stable);
        const Bits more = discs & ~bits_merge(exposed & ~(anchors << step | anchors >> step));
        if (more == stable) return stable;
        stable = more;
    }
}

ALWAYS_INLINE Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold) {
    const int squares = rules->size * rules->size;
    const int needed = score_margin_needed(threshold);
    const Bits empty = rules->board & ~(state->mine | state->theirs);
    int most = squares;
    /* Only a part of their discs is stable, so look only if they have more than enough. */
    if (squares - 2 * bits_count(state->theirs) + 16 < needed)
        most -= 2 * bits_count(othello_stable(rules, state->theirs, empty));
    return (Bounds){score_of_margin(-squares), score_of_margin(most)};
}

/* Fewest replies first, above all to corners and to lone squares; then odd quarters and few discs.
 * Far from the end, good positions too. */
ALWAYS_INLINE int game_promise(const Rules *rules, const State *state UNUSED, Move move,
                               const State *next) {
    if (move == OTHELLO_PASS) return 0;
    const Bits empty = rules->board & ~(next->mine | next->theirs);
    const Bits lone = ~othello_around(empty), cell = bit_at(move);
    int promise = -144 * bits_count(next->moves) - 80 * bits_count(next->moves & rules->corners) -
                  60 * bits_count(next->moves & lone) -
                  16 * bits_count(othello_around(next->theirs) & empty) +
                  othello_square_worth(rules, move, empty) + 30 * !!(cell & lone) +
                  50 * !!(cell & othello_odd_quarters(empty | cell)) - 8 * bits_count(next->theirs);
    if (bits_count(empty) < 12) return promise;
    return promise + 32 * bits_count(othello_moves(rules, next->theirs, next->mine)) +
           16 * bits_count(othello_stable(rules, next->theirs, empty)) +
           terms_sum(othello_placement(rules, next->theirs, next->mine, empty));
}

ALWAYS_INLINE bool game_finish(const Rules *rules, const State *state, Score threshold,
                               Score *bound, NodeTally *tally) {
    const int squares = game_plies_left(rules, state);
    if (squares > OTHELLO_LAST_SQUARES || squares < 2) return false;
    *bound = score_of_margin(othello_last_squares(rules, state->mine, state->theirs, state->moves,
                                                  score_margin_needed(threshold), tally));
    return true;
}
