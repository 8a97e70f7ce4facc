/* Making a move, with the key and the pieces' worth kept up to date. */
#pragma once

#include "games/chess/attacks.h"

/* Puts a piece on an empty square (sign 1) or takes it off (sign -1). */
ALWAYS_INLINE void chess_place(const Rules *rules, State *state, int side, int piece, int square,
                               int sign) {
    state->sides[side] ^= bit_at(square);
    state->pieces[piece] ^= bit_at(square);
    if (piece == KING && sign > 0) state->kings[side] = (uint8_t)square;
    state->key ^= rules->piece_keys[side][piece][square];
    state->worth += (side == state->mover ? sign : -sign) * rules->worth[side][piece][square];
}

/* It clears the square in every bitboard, and so need not wait to learn the victim's kind. */
ALWAYS_INLINE void chess_capture(const Rules *rules, const State *state, int square, State *next) {
    const int side = !state->mover, victim = chess_piece_on(state, square);
    next->key ^= rules->piece_keys[side][victim][square];
    next->worth -= rules->worth[side][victim][square];
    next->sides[side] ^= bit_at(square);
#pragma GCC unroll 5
    for (int piece = PAWN; piece < KING; piece++)
        next->pieces[piece] &= ~bit_at(square);
}

ALWAYS_INLINE void chess_carry(const Rules *rules, int side, Move move, int piece, int becomes,
                               State *next) {
    chess_place(rules, next, side, piece, chess_from(move), -1);
    chess_place(rules, next, side, becomes, chess_to(move), 1);
}

/* With each piece as a constant, the bitboards can stay in registers. */
ALWAYS_INLINE void chess_move_piece(const Rules *rules, int side, Move move, State *next) {
    switch (chess_kind(move)) {
    case KNIGHT: chess_carry(rules, side, move, KNIGHT, KNIGHT, next); break;
    case BISHOP: chess_carry(rules, side, move, BISHOP, BISHOP, next); break;
    case ROOK: chess_carry(rules, side, move, ROOK, ROOK, next); break;
    case QUEEN: chess_carry(rules, side, move, QUEEN, QUEEN, next); break;
    case KING:
    case CASTLING: chess_carry(rules, side, move, KING, KING, next); break;
    case PROMOTION + KNIGHT: chess_carry(rules, side, move, PAWN, KNIGHT, next); break;
    case PROMOTION + BISHOP: chess_carry(rules, side, move, PAWN, BISHOP, next); break;
    case PROMOTION + ROOK: chess_carry(rules, side, move, PAWN, ROOK, next); break;
    case PROMOTION + QUEEN: chess_carry(rules, side, move, PAWN, QUEEN, next); break;
    default: chess_carry(rules, side, move, PAWN, PAWN, next);
    }
}

/* A square that no pawn can use must not make the position differ from its repetitions. */
ALWAYS_INLINE void chess_offer_en_passant(const Rules *rules, State *state, int target) {
    const Bits pawns = state->pieces[PAWN] & state->sides[state->mover];
    if (!UNLIKELY(rules->pawn_attacks[!state->mover][target] & pawns) ||
        !chess_en_passant_takers(rules, state, target))
        return;
    state->en_passant = (uint8_t)target;
    state->key ^= rules->en_passant_keys[target];
}

static inline uint8_t chess_count_repeats(const State *state) {
    const State *earlier = state->previous;
    for (int back = 1; back <= state->clock && earlier; back++) {
        if (earlier->key == state->key)
            return earlier->repeats < 2 ? (uint8_t)(earlier->repeats + 1) : 2;
        earlier = earlier->previous;
    }
    return 0;
}

ALWAYS_INLINE void chess_play(const Rules *rules, const State *state, Move move, State *next) {
    const int me = state->mover, them = !me;
    const int kind = chess_kind(move);
    const int from = chess_from(move);
    const int to = chess_to(move);
    const bool captures = state->sides[them] >> to & 1;
    const uint8_t rights = state->rights & rules->rights_kept[from] & rules->rights_kept[to];
    *next = *state;
    next->previous = state;
    next->mover = (uint8_t)them;
    next->worth = -state->worth;
    next->rights = rights;
    next->en_passant = 0;
    next->key ^= rules->black_key ^ rules->rights_keys[state->rights ^ rights] ^
                 rules->en_passant_keys[state->en_passant];
    next->clock = captures || chess_piece(move) == PAWN ? 0 : (uint16_t)(state->clock + 1);
    next->move_number = (uint16_t)(state->move_number + me);

    if (captures) chess_capture(rules, state, to, next);
    chess_move_piece(rules, me, move, next);
    if (UNLIKELY(kind == EN_PASSANT)) chess_place(rules, next, them, PAWN, to ^ 8, -1);
    if (UNLIKELY(kind == CASTLING)) {
        chess_place(rules, next, me, ROOK, to > from ? from + 3 : from - 4, -1);
        chess_place(rules, next, me, ROOK, (from + to) / 2, 1);
    }
    if (kind == DOUBLE_STEP) chess_offer_en_passant(rules, next, to ^ 8);

    next->checkers = chess_checkers(rules, next, me, chess_king(state, them), chess_occupied(next));
    next->repeats = next->clock >= 4 ? chess_count_repeats(next) : 0;
}
