/* Chess. The rules are in games/chess; this file meets the game contract with them. */
#pragma once

#include "games/chess/draws.h"
#include "games/chess/generate.h"
#include "games/chess/play.h"

#define GAME_MOVE_RANGE (MOVE_KINDS << 12)
#define GAME_SCORING SCORING_WINS
#define GAME_OUTLASTS_SEARCH
#define GAME_HAS_DRAW_RULES
#define GAME_HAS_HINT
#define GAME_HAS_URGENT_MOVES
#define GAME_HAS_KEY
#define GAME_HAS_NOISY_MOVES
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_FORCED
#define GAME_HAS_PASS
#define GAME_CLEAR_LEAD 200

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    chess_list_moves(rules, state, moves);
}

ALWAYS_INLINE void game_play(const Rules *rules, const State *state, Move move, State *next) {
    chess_play(rules, state, move, next);
}

static inline bool game_over(const Rules *rules, const State *state) {
    return !chess_has_move(rules, state);
}

static inline Score game_result(const Rules *rules UNUSED, const State *state, int ply) {
    return state->checkers ? -score_win_in(ply) : 0;
}

static inline bool game_drawn(const Rules *rules UNUSED, const State *state) {
    return chess_is_drawn(state);
}

static inline int game_mover(const State *state) { return state->mover; }

ALWAYS_INLINE int game_move_count(const Rules *rules, const State *state) {
    return chess_generate(rules, state, false, NULL);
}

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth) {
    return state->key ^ (depth ? chess_past_in_reach(state, depth) : 0);
}

/* Blends the middle game's worth into the end game's as the pieces leave the board. */
static inline int chess_taper(const State *state, Worth worth) {
    enum { FULL_BOARD = 24 };
    const int pieces = bits_count(state->pieces[KNIGHT] | state->pieces[BISHOP]) +
                       2 * bits_count(state->pieces[ROOK]) + 4 * bits_count(state->pieces[QUEEN]);
    const int phase = pieces < FULL_BOARD ? pieces : FULL_BOARD;
    return (worth_middle(worth) * phase + worth_end(worth) * (FULL_BOARD - phase)) / FULL_BOARD;
}

static inline Score game_evaluate(const Rules *rules UNUSED, const State *state) {
    return chess_taper(state, state->worth);
}

#define GAME_TERMS(TERM)                                                                           \
    TERM(pawn, 100, "a pawn")                                                                      \
    TERM(knight, 320, "a knight")                                                                  \
    TERM(bishop, 330, "a bishop")                                                                  \
    TERM(rook, 500, "a rook")                                                                      \
    TERM(queen, 950, "a queen")                                                                    \
    TERM(placement, 1, "a hundredth of a pawn, for where the pieces stand at this stage")
#include "games/support/terms.h"

static inline int chess_lead_in(const State *state, int piece) {
    return bits_count(state->pieces[piece] & state->sides[state->mover]) -
           bits_count(state->pieces[piece] & state->sides[!state->mover]);
}

/* The state keeps the whole evaluation up to date, so placement is what the material leaves. */
ALWAYS_INLINE Terms game_terms(const Rules *rules, const State *state) {
    Terms terms = {.pawn = chess_lead_in(state, PAWN),
                   .knight = chess_lead_in(state, KNIGHT),
                   .bishop = chess_lead_in(state, BISHOP),
                   .rook = chess_lead_in(state, ROOK),
                   .queen = chess_lead_in(state, QUEEN)};
    terms.placement = game_evaluate(rules, state) - terms_sum(terms);
    return terms;
}

/* Captures of the largest victim by the smallest attacker, then checks, then moves to better
 * squares. Last come moves that offer a piece for less, unless the horizon hides the recapture. */
ALWAYS_INLINE int game_hint(const Rules *rules, const State *state, Move move, int depth) {
    static const int PAWNS[PIECE_KINDS] = {1, 3, 3, 5, 9, 0};
    const int me = state->mover;
    const int to = chess_to(move);
    const int piece = chess_piece(move);
    const int becomes = chess_becomes(move);
    const int victim = state->sides[!me] >> to & 1 ? PAWNS[chess_piece_on(state, to)]
                                                   : chess_kind(move) == EN_PASSANT;
    const int gain = victim + PAWNS[becomes] - PAWNS[piece];
    const int hint =
        (gain ? HINT_SURE * (2 + 2 * gain) - 128 * PAWNS[piece] : 0) +
        4 * worth_middle(rules->worth[me][piece][to] - rules->worth[me][piece][chess_from(move)]);
    if (depth == 1 || piece == KING) return hint;

    const Bits occupied = chess_occupied(state) ^ bit_at(chess_from(move));
    if (gain < PAWNS[becomes] && piece != PAWN && chess_attackers(rules, state, !me, to, occupied))
        return hint - (gain ? 2 * gain + 2 : 1) * HINT_SURE;
    const Bits attacks =
        becomes == PAWN ? rules->pawn_attacks[me][to] : chess_attacks(rules, becomes, to, occupied);
    return hint + HINT_SURE * !!(attacks & state->pieces[KING] & state->sides[!me]);
}

/* At the last ply, the captures, unless a promotion might come among them. */
static inline int game_urgent_moves(const Rules *rules, const State *state, int depth,
                                    MoveList *moves) {
    return depth == 1 && !chess_may_promote(state, state->mover)
               ? chess_list_captures(rules, state, moves)
               : 0;
}

/* A new queen, or a capture that does not plainly lose material. */
static inline bool game_is_noisy(const Rules *rules, const State *state, Move move) {
    if (chess_kind(move) == PROMOTION + QUEEN || chess_kind(move) == EN_PASSANT) return true;
    return state->sides[!state->mover] >> chess_to(move) & 1 &&
           game_hint(rules, state, move, 2) > HINT_SURE;
}

static inline bool game_is_forced(const Rules *rules UNUSED, const State *state) {
    return state->checkers;
}

/* With only pawns left, having to move is often what loses. No repetition reaches across a pass. */
static inline bool game_pass(const Rules *rules, const State *state, State *next) {
    *next = *state;
    next->previous = NULL;
    next->mover ^= 1;
    next->worth = -state->worth;
    next->key ^= rules->black_key ^ rules->en_passant_keys[state->en_passant];
    next->en_passant = next->repeats = 0;
    return state->previous &&
           state->sides[state->mover] & ~(state->pieces[PAWN] | state->pieces[KING]);
}
