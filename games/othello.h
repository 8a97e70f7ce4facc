/* Othello on two bitboards. A move is a square, or OTHELLO_PASS.
 *
 *       a  b  c  d  e  f  g  h
 *    1  0  1  2  3  4  5  6  7      Smaller boards use the top left corner.
 *    2  8  9 10 11 12 13 14 15
 *    ...
 *    8 56 57 58 59 60 61 62 63
 */
#pragma once

#include "base/random.h"
#include "games/othello/lines.h"
#include "games/types.h"

#define GAME_MAX_MOVES 60
#define GAME_MOVE_RANGE 65
#define GAME_SCORING SCORING_MARGIN
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_RANDOM_MOVE
#define GAME_CLEAR_LEAD 80

enum { OTHELLO_PASS = 64 };

struct Rules {
    Bits board, edges, corners;
    int size;
};

#define OTHELLO_SQUARE(n) (BITS_LOWEST(8 * (n)) / 255 * BITS_LOWEST(n))
#define OTHELLO_RULES(n)                                                                           \
    {                                                                                              \
        .board = OTHELLO_SQUARE(n), .edges = OTHELLO_SQUARE(n) ^ OTHELLO_SQUARE((n)-2) << 9,       \
        .corners = (1 | (Bits)1 << ((n)-1)) * (1 | (Bits)1 << 8 * ((n)-1)), .size = (n),           \
    }
#define GAME_STANDARD_RULES OTHELLO_RULES(8)

struct State {
    Bits mine, theirs;
    Bits moves; /* kept, since both the test for the end and the search need them */
    int mover;  /* 0 is black, X */
};

static inline Bits othello_moves(const Rules *rules, Bits mine, Bits theirs) {
    return othello_outflanking(bits_spread(mine), bits_spread(theirs)) & rules->board &
           ~(mine | theirs);
}

static inline State othello_state(const Rules *rules, Bits mine, Bits theirs, int mover) {
    const bool is_full = (mine | theirs) == rules->board;
    return (State){mine, theirs, is_full ? 0 : othello_moves(rules, mine, theirs), mover};
}

/* Without a square to play, the list holds the pass. */
typedef struct {
    Bits squares;
    bool started;
} MoveList;

static inline void game_moves(const Rules *rules UNUSED, const State *state, MoveList *moves) {
    *moves = (MoveList){.squares = state->moves};
}

static inline bool moves_next(MoveList *moves, Move *move) {
    if (!moves->squares && moves->started) return false;
    *move = moves->squares ? bits_first(moves->squares) : OTHELLO_PASS;
    *moves = (MoveList){.squares = moves->squares & (moves->squares - 1), .started = true};
    return true;
}

ALWAYS_INLINE void game_play(const Rules *rules, const State *state, Move move, State *next) {
    Bits4 mine = bits_spread(state->mine);
    Bits4 theirs = bits_spread(state->theirs);
    Bits empty = rules->board & ~(state->mine | state->theirs);
    if (move != OTHELLO_PASS) {
        const Bits4 flips = othello_flips(mine, theirs, move);
        mine |= flips | bit_at(move);
        theirs ^= flips;
        empty ^= bit_at(move);
    }
    *next = (State){theirs[0], mine[0], empty ? othello_outflanking(theirs, mine) & empty : 0,
                    state->mover ^ 1};
}

ALWAYS_INLINE bool game_over(const Rules *rules, const State *state) {
    return (state->mine | state->theirs) == rules->board ||
           (!state->moves && !othello_moves(rules, state->theirs, state->mine));
}

/* Empty squares go to the winner. */
static inline Score game_result(const Rules *rules, const State *state, int ply UNUSED) {
    const int lead = bits_count(state->mine) - bits_count(state->theirs);
    const int empty = bits_count(rules->board & ~(state->mine | state->theirs));
    return lead + score_sign(lead) * (SCORE_WIN + empty);
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int game_move_count(const Rules *rules, const State *state) {
    return state->moves ? bits_count(state->moves) : !game_over(rules, state);
}

static inline Move game_random_move(const Rules *rules UNUSED, const State *state, Random *random) {
    const int index = random_below(random, bits_count(state->moves));
    return state->moves ? bits_nth(state->moves, index) : OTHELLO_PASS;
}

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->mine, state->theirs);
}

static inline Bits othello_beside(Bits squares) {
    return (squares << 1 & OTHELLO_NOT_A) | (squares >> 1 & OTHELLO_NOT_H);
}

static inline Bits othello_above_and_below(Bits squares) { return squares << 8 | squares >> 8; }

#define GAME_TERMS(TERM)                                                                           \
    TERM(mobility, 8, "a legal move")                                                              \
    TERM(corner, 80, "a disc in a corner")                                                         \
    TERM(x_square, -36, "a disc diagonally next to an empty corner")                               \
    TERM(c_square, -12, "a disc on the edge next to an empty corner")                              \
    TERM(frontier, -3, "a disc next to an empty square")
#include "games/support/terms.h"

static inline Bits othello_around(Bits squares) {
    return othello_beside(squares) | othello_above_and_below(squares | othello_beside(squares));
}

static inline int othello_lead_on(Bits squares, Bits mine, Bits theirs) {
    return bits_count(mine & squares) - bits_count(theirs & squares);
}

/* The terms for where the discs stand, from the side of `mine`. */
ALWAYS_INLINE Terms othello_placement(const Rules *rules, Bits mine, Bits theirs, Bits empty) {
    const Bits near = othello_around(rules->corners & empty);
    return (Terms){.corner = othello_lead_on(rules->corners, mine, theirs),
                   .x_square = othello_lead_on(near & ~rules->edges, mine, theirs),
                   .c_square = othello_lead_on(near & rules->edges, mine, theirs),
                   .frontier = othello_lead_on(othello_around(empty), mine, theirs)};
}

/* Their sum for a lone disc, beside which only the corners count as empty. */
ALWAYS_INLINE int othello_square_worth(const Rules *rules, int square, Bits empty) {
    const Bits near = othello_around(rules->corners & empty);
    const Terms weights = DEFAULT_WEIGHTS;
    return weights.corner * (int)(rules->corners >> square & 1) +
           (weights.x_square + weights.frontier) * (int)((near & ~rules->edges) >> square & 1) +
           (weights.c_square + weights.frontier) * (int)((near & rules->edges) >> square & 1);
}

ALWAYS_INLINE Terms game_terms(const Rules *rules, const State *state) {
    const Bits empty = rules->board & ~(state->mine | state->theirs);
    const Bits their_moves = othello_moves(rules, state->theirs, state->mine);
    Terms terms = othello_placement(rules, state->mine, state->theirs, empty);
    terms.mobility = bits_count(state->moves) - bits_count(their_moves);
    return terms;
}

ALWAYS_INLINE Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

/* At the last ply, the square alone. Before it, what the move leaves: above all few replies, which
 * is good play and makes a small tree too; then few discs, but those on the edge. */
ALWAYS_INLINE int game_hint(const Rules *rules, const State *state, Move move, int depth) {
    if (!state->moves) return 0;
    const Bits was_empty = rules->board & ~(state->mine | state->theirs);
    if (depth == 1) return 12 * othello_square_worth(rules, move, was_empty);

    const Bits4 flips = othello_flips(bits_spread(state->mine), bits_spread(state->theirs), move);
    const Bits4 after = flips | state->mine | bit_at(move);
    const Bits4 left = flips ^ state->theirs;
    const Bits mine = after[0];
    const Bits theirs = left[0];
    const Bits empty = was_empty ^ bit_at(move);
    const Bits replies = othello_outflanking(left, after) & empty;
    const Bits my_moves = othello_outflanking(after, left) & empty;
    return 128 * bits_count(my_moves) + 600 * !!(my_moves & rules->corners) -
           320 * bits_count(replies) - 200 * !!(replies & rules->corners) +
           26 * terms_sum(othello_placement(rules, mine, theirs, empty)) +
           128 * bits_count(mine & rules->edges) - 44 * bits_count(mine);
}

#include "games/othello/patterns.h"
#include "games/othello/solving.h"
