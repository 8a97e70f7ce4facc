/* Breakthrough on two bitboards, as the mover sees them: its pawns go up, from row 0.
 * A move is 3 * from + way, where the ways are left, straight on and right. Mover 0 is White. */
#pragma once

#include "base/random.h"
#include "games/support/bits.h"
#include "games/types.h"

#define GAME_MAX_MOVES 48
#define GAME_MOVE_RANGE (3 * 64)
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_FLAT_WINS
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_NOISY_MOVES
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_RANDOM_MOVE
#define GAME_HAS_PLAYOUT_MOVE
#define GAME_HAS_FORCED
#define GAME_CLEAR_LEAD 150

enum { PAWN_WAYS = 3 };
static const Bits FIRST_ROW = 0xff, FIRST_FILE = 0x0101010101010101;

struct Rules {
    Bits board, last_step; /* the row before the goal */
    int width, height;
};

struct State {
    Bits mine, theirs;
    int mover;
};

/* As the other side sees it. */
static inline Bits pawns_turned(const Rules *rules, Bits pawns) {
    return __builtin_bswap64(pawns) >> 8 * (8 - rules->height);
}

static inline Bits pawns_beside(Bits pawns) {
    return (pawns & ~FIRST_FILE) >> 1 | (pawns << 1 & ~FIRST_FILE);
}
static inline int pawn_from(Move move) { return move / PAWN_WAYS; }
static inline int pawn_to(Move move) { return move / PAWN_WAYS + 7 + move % PAWN_WAYS; }

/* The pawns that can go each way. */
typedef struct {
    Bits ways[PAWN_WAYS];
} MoveList;

static inline MoveList pawns_going_to(const State *state, Bits targets) {
    return (MoveList){{state->mine & ~FIRST_FILE & targets >> 7,
                       state->mine & (targets & ~state->theirs) >> 8,
                       state->mine & (targets & ~FIRST_FILE) >> 9}};
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = pawns_going_to(state, rules->board & ~state->mine);
}

static inline bool moves_next(MoveList *moves, Move *move) {
    for (int way = 0; way < PAWN_WAYS; way++) {
        if (!moves->ways[way]) continue;
        *move = PAWN_WAYS * bits_first(moves->ways[way]) + way;
        moves->ways[way] &= moves->ways[way] - 1;
        return true;
    }
    return false;
}

static inline void game_play(const Rules *rules, const State *state, Move move, State *next) {
    const Bits to = bit_at(pawn_to(move));
    *next =
        (State){pawns_turned(rules, state->theirs & ~to),
                pawns_turned(rules, state->mine ^ bit_at(pawn_from(move)) ^ to), state->mover ^ 1};
}

/* The foremost pawn can always move, so only a side without pawns has no move. */
static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->theirs & FIRST_ROW || !state->mine;
}

static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED,
                                int ply UNUSED) {
    return -SCORE_WIN;
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int pawns_move_count(const MoveList *moves) {
    return bits_count(moves->ways[0]) + bits_count(moves->ways[1]) + bits_count(moves->ways[2]);
}

static inline Move pawns_random_move(const MoveList *moves, Random *random) {
    return bits_nth_among(moves->ways, PAWN_WAYS, random_below(random, pawns_move_count(moves)));
}

static inline Move game_random_move(const Rules *rules, const State *state, Random *random) {
    MoveList moves;
    game_moves(rules, state, &moves);
    return pawns_random_move(&moves, random);
}

static inline int game_move_count(const Rules *rules, const State *state) {
    MoveList moves;
    game_moves(rules, state, &moves);
    return game_over(rules, state) ? 0 : pawns_move_count(&moves);
}

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->mine, state->theirs);
}

#define GAME_TERMS(TERM)                                                                           \
    TERM(pawn, 100, "a pawn")                                                                      \
    TERM(home, 22, "a pawn on its home row")                                                       \
    TERM(connected, 4, "a pawn that is defended, or has one on its left")                          \
    TERM(hanging, -25, "a pawn that is attacked and not defended")                                 \
    TERM(one_to_go, 60, "any other pawn, one row from the goal")                                   \
    TERM(two_to_go, 40, "the same, two rows from it")                                              \
    TERM(three_to_go, 14, "the same, three rows from it")                                          \
    TERM(four_to_go, 5, "the same, four rows from it")                                             \
    TERM(win_next, 5000, "the mover can win at once; nothing else then counts")
#include "games/support/terms.h"

ALWAYS_INLINE Terms pawns_terms(const Rules *rules, Bits own, Bits other) {
    const Bits defended = pawns_beside(own) << 8;
    const Bits safe = own & (defended | ~(pawns_beside(other) >> 8));
    return (Terms){.pawn = bits_count(own),
                   .home = bits_count(own & FIRST_ROW),
                   .connected = bits_count(own & (defended | own << 1)),
                   .hanging = bits_count(own ^ safe),
                   .one_to_go = bits_count(safe & rules->last_step),
                   .two_to_go = bits_count(safe & rules->last_step >> 8),
                   .three_to_go = bits_count(safe & rules->last_step >> 16),
                   .four_to_go = bits_count(safe & rules->last_step >> 24)};
}

ALWAYS_INLINE Terms game_terms(const Rules *rules, const State *state) {
    if (state->mine & rules->last_step) return (Terms){.win_next = 1};
    return terms_less(
        pawns_terms(rules, state->mine, state->theirs),
        pawns_terms(rules, pawns_turned(rules, state->theirs), pawns_turned(rules, state->mine)));
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

/* The win, captures (those near home first), and then safe steps forward that keep the home row. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    const Bits from = bit_at(pawn_from(move));
    const Bits to = bit_at(pawn_to(move));
    const int row = pawn_to(move) / 8;
    if (from & rules->last_step) return 16 * HINT_SURE;
    const bool is_attacked = to & pawns_beside(state->theirs) >> 8;
    const bool is_defended = to & pawns_beside(state->mine ^ from) << 8;
    if (to & state->theirs) return (row == 1 ? 8 : is_attacked && !is_defended ? 1 : 2) * HINT_SURE;
    if (to & rules->last_step && !is_attacked) return 4 * HINT_SURE;
    return 32 * row + 64 * is_defended - HINT_SURE * (is_attacked && !is_defended) -
           256 * !!(from & FIRST_ROW);
}

static inline bool game_is_noisy(const Rules *rules, const State *state, Move move) {
    return bit_at(pawn_to(move)) & (state->theirs | rules->last_step << 8);
}

static inline bool game_is_forced(const Rules *rules, const State *state) {
    return state->theirs & FIRST_ROW << 8 || state->mine & rules->last_step;
}

#include "games/breakthrough/solving.h"

/* A win, or the capture that stops one; and otherwise a capture half of the time. */
static inline Move game_playout_move(const Rules *rules, const State *state, Random *random) {
    MoveList moves = pawns_going_to(state, state->theirs);
    if (game_is_forced(rules, state) || !(moves.ways[0] | moves.ways[2]) || random_below(random, 2))
        game_candidates(rules, state, &moves);
    return pawns_random_move(&moves, random);
}
