/* Legal moves, listed or only counted.
 *
 * Natural order is by piece: pawns, knights, bishops, rooks, queens, the king, and castling, short
 * before long. A piece's moves go by the square left and then the square reached, from a1 to h8.
 * The pawns' go by kind and then the square reached: captures towards the a-file, captures towards
 * the h-file, single steps, double steps, en passant. In each kind promotions come last, to a
 * queen, rook, bishop and knight. */
#pragma once

#include <stddef.h>

#include "games/chess/attacks.h"

#define GAME_MAX_MOVES 256
#include "games/support/listed_moves.h"

typedef struct {
    const Rules *rules;
    const State *state;
    int me, king;
    Bits occupied, mine, pinned;
    bool only_captures;
    Bits wanted;    /* the squares that moves may reach */
    Bits allowed;   /* for pieces other than the king: in check, only onto or before the checker */
    MoveList *list; /* NULL to count, which the compiler then makes a version for */
    int count;
} Generator;

ALWAYS_INLINE Bits chess_pinned(const Generator *g) {
    const Bits theirs = g->occupied ^ g->mine;
    const Bits diagonal =
        g->rules->sliders[DIAGONAL][g->king].reach & chess_sliders(g->state, DIAGONAL);
    const Bits straight =
        g->rules->sliders[STRAIGHT][g->king].reach & chess_sliders(g->state, STRAIGHT);
    Bits pinned = 0;
    for (Bits pinners = theirs & (diagonal | straight); pinners; pinners &= pinners - 1) {
        const Bits shields = g->rules->between[g->king][bits_first(pinners)] & g->occupied;
        pinned |= shields & (shields - 1) ? 0 : shields;
    }
    return pinned & g->mine;
}

ALWAYS_INLINE void chess_add(Generator *g, int kind, int from, Bits targets) {
    g->count += bits_count(targets);
    for (; g->list && targets; targets &= targets - 1)
        moves_add(g->list, chess_move(kind, from, bits_first(targets)));
}

ALWAYS_INLINE Bits chess_shift(Bits bits, int step) {
    return step > 0 ? bits << step : bits >> -step;
}

ALWAYS_INLINE bool chess_may_promote(const State *state, int side) {
    return state->pieces[PAWN] & state->sides[side] & RANK(side == WHITE ? 7 : 2);
}

ALWAYS_INLINE void chess_add_pawn_moves(Generator *g, int kind, int step, Bits targets) {
    const Bits promotions =
        UNLIKELY(chess_may_promote(g->state, g->me)) ? targets & (RANK(1) | RANK(8)) : 0;
    g->count += bits_count(targets) + 3 * bits_count(promotions);
    for (Bits rest = targets ^ promotions; g->list && rest; rest &= rest - 1)
        moves_add(g->list, chess_move(kind, bits_first(rest) - step, bits_first(rest)));
    for (Bits rest = promotions; g->list && rest; rest &= rest - 1)
        for (int piece = QUEEN; piece >= KNIGHT; piece--)
            moves_add(g->list,
                      chess_move(PROMOTION + piece, bits_first(rest) - step, bits_first(rest)));
}

ALWAYS_INLINE void chess_pawn_moves(Generator *g) {
    const int up = g->me == WHITE ? 8 : -8;
    const Bits pawns = g->state->pieces[PAWN] & g->mine;
    const Bits loose = pawns & ~g->pinned;
    Bits left = chess_shift(loose & ~FILE_A, up - 1);
    Bits right = chess_shift(loose & ~FILE_H, up + 1);
    Bits ahead = chess_shift(loose, up);
    for (Bits rest = pawns & g->pinned; rest; rest &= rest - 1) {
        const Bits pawn = rest & -rest;
        const Bits pin = g->rules->line[g->king][bits_first(rest)];
        left |= chess_shift(pawn & ~FILE_A, up - 1) & pin;
        right |= chess_shift(pawn & ~FILE_H, up + 1) & pin;
        ahead |= chess_shift(pawn, up) & pin;
    }
    ahead &= ~g->occupied;
    const Bits two_ahead = chess_shift(ahead & RANK(g->me == WHITE ? 3 : 6), up) & ~g->occupied;
    const Bits victims = g->occupied & g->allowed;
    if (g->list || UNLIKELY(chess_may_promote(g->state, g->me))) {
        chess_add_pawn_moves(g, PAWN, up - 1, left & victims);
        chess_add_pawn_moves(g, PAWN, up + 1, right & victims);
        chess_add_pawn_moves(g, PAWN, up, ahead & g->allowed);
        chess_add_pawn_moves(g, DOUBLE_STEP, 2 * up, two_ahead & g->allowed);
    } else { /* only two captures can reach the same square */
        g->count += bits_count(left & victims) +
                    bits_count((right & victims) | ((ahead | two_ahead) & g->allowed));
    }

    const int target = g->state->en_passant;
    const Bits takers = target ? chess_en_passant_takers(g->rules, g->state, target) : 0;
    for (Bits rest = takers; rest; rest &= rest - 1)
        chess_add(g, EN_PASSANT, bits_first(rest), bit_at(target));
}

/* `pieces` move as that kind does. */
ALWAYS_INLINE void chess_piece_moves(Generator *g, int piece, Bits pieces, Bits pinned) {
    for (Bits rest = pieces & g->mine; rest; rest &= rest - 1) {
        const int from = bits_first(rest);
        Bits targets = chess_attacks(g->rules, piece, from, g->occupied) & g->allowed;
        if (UNLIKELY(pinned >> from & 1)) targets &= g->rules->line[g->king][from];
        chess_add(g, piece, from, targets);
    }
}

/* To count, a queen is a bishop and a rook, and the few pinned pieces can come last. */
ALWAYS_INLINE void chess_count_piece_moves(Generator *g) {
    chess_piece_moves(g, KNIGHT, g->state->pieces[KNIGHT] & ~g->pinned, 0);
    chess_piece_moves(g, BISHOP, chess_sliders(g->state, DIAGONAL) & ~g->pinned, 0);
    chess_piece_moves(g, ROOK, chess_sliders(g->state, STRAIGHT) & ~g->pinned, 0);
    if (!UNLIKELY(g->pinned)) return;
    chess_piece_moves(g, BISHOP, chess_sliders(g->state, DIAGONAL) & g->pinned, g->pinned);
    chess_piece_moves(g, ROOK, chess_sliders(g->state, STRAIGHT) & g->pinned, g->pinned);
}

ALWAYS_INLINE void chess_list_piece_moves(Generator *g) {
#pragma GCC unroll 4
    for (int piece = KNIGHT; piece <= QUEEN; piece++)
        chess_piece_moves(g, piece, g->state->pieces[piece], g->pinned);
}

/* What the opponent attacks, of the squares that the king might go to. The king is lifted first,
 * since it cannot hide behind itself. */
ALWAYS_INLINE Bits chess_danger(const Generator *g) {
    const Bits theirs = g->state->sides[!g->me];
    const Bits pawns = g->state->pieces[PAWN] & theirs;
    const int down = g->me == WHITE ? -8 : 8;
    Bits danger = chess_shift(pawns & ~FILE_A, down - 1) | chess_shift(pawns & ~FILE_H, down + 1) |
                  g->rules->king_attacks[chess_king(g->state, !g->me)];
    const Bits knights = g->state->pieces[KNIGHT] & theirs & g->rules->knight_menace[g->king];
    for (Bits rest = knights; rest; rest &= rest - 1)
        danger |= g->rules->knight_attacks[bits_first(rest)];
#pragma GCC unroll 2
    for (int way = DIAGONAL; way <= STRAIGHT; way++) {
        const Bits sliders =
            chess_sliders(g->state, way) & theirs & g->rules->sliders[way][g->king].menace;
        for (Bits rest = sliders; rest; rest &= rest - 1)
            danger |= chess_slide(g->rules, way, bits_first(rest), g->occupied ^ bit_at(g->king));
    }
    return danger;
}

ALWAYS_INLINE void chess_king_moves(Generator *g) {
    const Bits steps = g->rules->king_attacks[g->king] & g->wanted;
    if (!steps) return;
    const Bits danger = chess_danger(g);
    chess_add(g, KING, g->king, steps & ~danger);

    const int home = g->me == WHITE ? 4 : 60;
    for (int is_long = 0; is_long < 2 && !g->only_captures; is_long++) {
        const Bits gap = (Bits)(is_long ? 0x0e : 0x60) << (home - 4);
        const Bits path = (Bits)(is_long ? 0x0c : 0x60) << (home - 4);
        const bool is_free = !((g->occupied & gap) | (danger & path) | g->state->checkers);
        if (is_free && g->state->rights & chess_right(g->me, is_long))
            chess_add(g, CASTLING, home, bit_at(is_long ? home - 2 : home + 2));
    }
}

ALWAYS_INLINE int chess_generate_for(int me, const Rules *rules, const State *state,
                                     bool only_captures, MoveList *list) {
    Generator g = {.rules = rules,
                   .state = state,
                   .me = me,
                   .king = chess_king(state, me),
                   .occupied = chess_occupied(state),
                   .mine = state->sides[me],
                   .only_captures = only_captures,
                   .wanted = only_captures ? state->sides[!me] : ~state->sides[me],
                   .list = list};
    const Bits checkers = state->checkers;
    if (!(checkers & (checkers - 1))) { /* against two checks only the king can move */
        g.allowed = checkers ? g.wanted & (checkers | rules->between[g.king][bits_first(checkers)])
                             : g.wanted;
        g.pinned = chess_pinned(&g);
        chess_pawn_moves(&g);
        if (list)
            chess_list_piece_moves(&g);
        else
            chess_count_piece_moves(&g);
    }
    chess_king_moves(&g);
    return g.count;
}

/* Each side gets its own copy, in which the pawns' direction is a constant. */
ALWAYS_INLINE int chess_generate(const Rules *rules, const State *state, bool only_captures,
                                 MoveList *list) {
    return state->mover == WHITE ? chess_generate_for(WHITE, rules, state, only_captures, list)
                                 : chess_generate_for(BLACK, rules, state, only_captures, list);
}

NEVER_INLINE void chess_list_moves(const Rules *rules, const State *state, MoveList *list) {
    moves_clear(list);
    chess_generate(rules, state, false, list);
}

NEVER_INLINE int chess_list_captures(const Rules *rules, const State *state, MoveList *list) {
    moves_clear(list);
    return chess_generate(rules, state, true, list);
}

NEVER_INLINE int chess_count_moves(const Rules *rules, const State *state) {
    return chess_generate(rules, state, false, NULL);
}

/* Every leaf asks this. Out of check, a pawn that is not in line with its king is not pinned, and
 * one of those can nearly always step. */
static inline bool chess_has_move(const Rules *rules, const State *state) {
    const int me = state->mover, king = chess_king(state, me);
    const Bits pawns =
        state->pieces[PAWN] & state->sides[me] &
        ~(rules->sliders[DIAGONAL][king].reach | rules->sliders[STRAIGHT][king].reach);
    const Bits steps = (me == WHITE ? pawns << 8 : pawns >> 8) & ~chess_occupied(state);
    return (steps && !state->checkers) || chess_count_moves(rules, state);
}
