/* What a solver can know of Othello, and a search of its own for the last few squares. Part of
 * games/othello.h. */
#pragma once

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_PROMISE
#define GAME_HAS_FINISH
#define GAME_TABLE_PLIES 7
#define GAME_PEEK_PLIES 10
#define GAME_MARGIN_STEP 2

/* With so few squares left, trying each costs less than listing and sorting the moves. */
enum { OTHELLO_LAST_SQUARES = 6 };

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

/* Fewest replies first; far from the end, good positions too. */
ALWAYS_INLINE int game_promise(const Rules *rules, const State *state UNUSED, Move move,
                               const State *next) {
    const Bits empty = rules->board & ~(next->mine | next->theirs);
    const int promise =
        -128 * (bits_count(next->moves) + bits_count(next->moves & rules->corners)) -
        16 * bits_count(othello_around(next->theirs) & empty) +
        (move == OTHELLO_PASS ? 0 : othello_square_worth(rules, move, empty));
    if (bits_count(empty) < 12) return promise;
    return promise + 32 * bits_count(othello_moves(rules, next->theirs, next->mine)) +
           8 * bits_count(othello_stable(rules, next->theirs, empty)) +
           terms_sum(othello_placement(rules, next->theirs, next->mine, empty));
}

/* The empty squares in quarters of the board that have an odd number of them. Whoever moves there
 * is likely to have the quarter's last move too. */
static inline Bits othello_odd_quarters(Bits empty) {
    Bits odd = empty ^ empty >> 1;
    odd ^= odd >> 2;
    odd ^= odd >> 8;
    odd ^= odd >> 16;
    return empty & (odd & 0x0000001100000011) * 0x0f0f0f0f;
}

ALWAYS_INLINE int othello_last_square(Bits mine, Bits theirs, int square, NodeTally *tally) {
    const int lead = bits_count(mine) - bits_count(theirs);
    const int turned = bits_count(othello_flips(bits_spread(mine), bits_spread(theirs), square)[0]);
    const int lost =
        turned ? 0 : bits_count(othello_flips(bits_spread(theirs), bits_spread(mine), square)[0]);
    tally->interior += turned ? 1 : lost ? 2 : 0;
    tally->leaves++;
    return turned     ? lead + 1 + 2 * turned
           : lost     ? lead - 1 - 2 * lost
           : lead > 0 ? lead + 1
                      : lead - 1;
}

/* A bound on the final margin, as in game_finish. Two or more squares are empty. The caller has
 * counted the position as an interior node. */
static inline int othello_last_squares(const Rules *rules, Bits mine, Bits theirs, Bits moves,
                                       int needed, NodeTally *tally) {
    const Bits empty = rules->board & ~(mine | theirs);
    if (!moves) {
        const Bits replies = othello_moves(rules, theirs, mine);
        if (replies) {
            tally->interior++;
            return -othello_last_squares(rules, theirs, mine, replies, 1 - needed, tally);
        }
        tally->interior--; /* it was a leaf after all */
        tally->leaves++;
        const int lead = bits_count(mine) - bits_count(theirs);
        return lead + bits_count(empty) * score_sign(lead);
    }
    int best = -64;
    for (Bits first = moves & othello_odd_quarters(empty); moves && best < needed;) {
        const int square = bits_first(first ? first : moves);
        const Bits flips = othello_flips(bits_spread(mine), bits_spread(theirs), square)[0];
        const Bits left = empty ^ bit_at(square);
        const Bits after = mine | flips | bit_at(square);
        const Bits rest = theirs ^ flips;
        moves ^= bit_at(square);
        first &= moves;
        int margin;
        if (left & (left - 1)) {
            tally->interior++;
            margin = -othello_last_squares(rules, rest, after, othello_moves(rules, rest, after),
                                           1 - needed, tally);
        } else {
            margin = -othello_last_square(rest, after, bits_first(left), tally);
        }
        best = margin > best ? margin : best;
    }
    return best;
}

ALWAYS_INLINE bool game_finish(const Rules *rules, const State *state, Score threshold,
                               Score *bound, NodeTally *tally) {
    const int squares = game_plies_left(rules, state);
    if (squares > OTHELLO_LAST_SQUARES || squares < 2) return false;
    *bound = score_of_margin(othello_last_squares(rules, state->mine, state->theirs, state->moves,
                                                  score_margin_needed(threshold), tally));
    return true;
}
