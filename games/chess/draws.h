/* The draws by rule, and the part of a position's past that they depend on. */
#pragma once

#include "base/random.h"
#include "games/chess/board.h"

enum { CHESS_FIFTY_MOVES = 100 };

/* No mate is possible with one minor piece, or with bishops that all stand on one colour. */
static inline bool chess_lacks_material(const State *state) {
    static const Bits LIGHT_SQUARES = 0x55aa55aa55aa55aa;
    if (state->pieces[PAWN] | state->pieces[ROOK] | state->pieces[QUEEN]) return false;
    const Bits bishops = state->pieces[BISHOP];
    const Bits knights = state->pieces[KNIGHT];
    return bits_count(bishops | knights) <= 1 ||
           (!knights && (!(bishops & LIGHT_SQUARES) || !(bishops & ~LIGHT_SQUARES)));
}

static inline bool chess_is_drawn(const State *state) {
    return state->repeats >= 2 || state->clock >= CHESS_FIFTY_MOVES || chess_lacks_material(state);
}

/* The fewest plies in which `earlier` could occur again: each piece that has left needs a move. */
static inline int chess_plies_back_to(const State *state, const State *earlier) {
    const int mine = bits_count(state->sides[state->mover] & ~earlier->sides[state->mover]);
    const int theirs = bits_count(state->sides[!state->mover] & ~earlier->sides[!state->mover]);
    return 2 * mine - 1 > 2 * theirs ? 2 * mine - 1 : 2 * theirs;
}

/* A hash of all in the past that could end the game within `depth` plies; 0 if nothing can. */
static inline uint64_t chess_past_in_reach(const State *state, int depth) {
    enum { CYCLE = 4 }; /* the fewest plies from a position to itself */
    uint64_t past = state->clock + depth >= CHESS_FIFTY_MOVES ? hash_mix(state->clock) : 0;
    if (state->repeats && depth >= CYCLE) past += GOLDEN_RATIO_64;
    const State *earlier = state->previous;
    for (int back = 1; back <= state->clock && earlier; back++) {
        /* A position that has occurred once must come twice more. */
        const int plies = chess_plies_back_to(state, earlier) + (earlier->repeats ? 0 : CYCLE);
        if (plies <= depth) past += hash_mix(earlier->key + earlier->repeats);
        earlier = earlier->previous;
    }
    return past;
}
