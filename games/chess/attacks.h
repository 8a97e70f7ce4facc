/* Which squares the pieces attack. */
#pragma once

#include "games/chess/board.h"

/* Without a table: subtracting the nearest blocker below from twice the nearest above sets every
 * bit from the one to the other. */
static inline Bits chess_slide_by_arithmetic(const Slider *slider, Bits occupied) {
    Bits attacks = 0;
    for (int line = 0; line < 2; line++) {
        const Bits above = slider->above[line] & occupied;
        const Bits nearest_below =
            bit_at(63 - __builtin_clzll((slider->below[line] & occupied) | 1));
        attacks |=
            (slider->below[line] | slider->above[line]) & (2 * (above & -above) - nearest_below);
    }
    return attacks;
}

ALWAYS_INLINE Bits chess_slide(const Rules *rules, int way, int square, Bits occupied) {
#ifdef BITS_USE_PEXT
    const Bits index = __builtin_ia32_pext_di(occupied, rules->blockers[way][square]);
    return rules->slider_attacks[rules->table_starts[way][square] + index];
#else
    return chess_slide_by_arithmetic(&rules->sliders[way][square], occupied);
#endif
}

/* The pieces of both sides that slide that way. */
ALWAYS_INLINE Bits chess_sliders(const State *state, int way) {
    return state->pieces[BISHOP + way] | state->pieces[QUEEN];
}

/* For any piece but a pawn. */
ALWAYS_INLINE Bits chess_attacks(const Rules *rules, int piece, int square, Bits occupied) {
    if (piece == KNIGHT) return rules->knight_attacks[square];
    if (piece == KING) return rules->king_attacks[square];
    return (piece != ROOK ? chess_slide(rules, DIAGONAL, square, occupied) : 0) |
           (piece != BISHOP ? chess_slide(rules, STRAIGHT, square, occupied) : 0);
}

/* The pieces of `side` that would check a king on the square, when `occupied` is what blocks the
 * sliders. */
ALWAYS_INLINE Bits chess_checkers(const Rules *rules, const State *state, int side, int square,
                                  Bits occupied) {
    Bits checkers = (rules->pawn_attacks[!side][square] & state->pieces[PAWN]) |
                    (rules->knight_attacks[square] & state->pieces[KNIGHT]);
#pragma GCC unroll 2
    for (int way = DIAGONAL; way <= STRAIGHT; way++) {
        const Bits in_line =
            rules->sliders[way][square].reach & chess_sliders(state, way) & state->sides[side];
        if (in_line) checkers |= chess_slide(rules, way, square, occupied) & in_line;
    }
    return checkers & state->sides[side];
}

ALWAYS_INLINE Bits chess_attackers(const Rules *rules, const State *state, int side, int square,
                                   Bits occupied) {
    return chess_checkers(rules, state, side, square, occupied) |
           (rules->king_attacks[square] & state->pieces[KING] & state->sides[side]);
}

/* The mover's pawns that may capture en passant on `target`. Two pawns leave one rank at once, so
 * the only safe test is to look at the king afterwards. */
static inline Bits chess_en_passant_takers(const Rules *rules, const State *state, int target) {
    const int me = state->mover;
    const Bits victim = bit_at(target ^ 8);
    Bits takers = rules->pawn_attacks[!me][target] & state->pieces[PAWN] & state->sides[me];
    for (Bits rest = takers; rest; rest &= rest - 1) {
        const Bits taker = rest & -rest;
        const Bits after = chess_occupied(state) ^ taker ^ victim ^ bit_at(target);
        if (chess_attackers(rules, state, !me, chess_king(state, me), after) & ~victim)
            takers ^= taker;
    }
    return takers;
}
