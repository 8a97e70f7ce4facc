/* Kalah. Each side's pits and store are the bytes of one word, so sowing is a few additions.
 *
 *    theirs:  store  5  4  3  2  1  0
 *    mine:           0  1  2  3  4  5  store        Seeds go anticlockwise, past their store.
 */
#pragma once

#include "base/random.h"
#include "games/support/bits.h"
#include "games/types.h"

enum { KALAH_MAX_PITS = 7, KALAH_MAX_SEEDS = 255 };

#define GAME_MAX_MOVES KALAH_MAX_PITS
#define GAME_MOVE_RANGE KALAH_MAX_PITS
#define GAME_SCORING SCORING_MARGIN
#define GAME_HAS_EXTRA_TURNS
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_NOISY_MOVES
#define GAME_HAS_BOUNDS
#define GAME_HAS_CLASS_KEY
#define GAME_HAS_BANKED
#define GAME_STANDARD_RULES                                                                        \
    { .pits = 6, .seeds = 4 }

struct Rules {
    int pits, seeds;
    bool captures_empty;
};

struct State {
    uint64_t mine, theirs;
    int mover; /* 0 is South, who begins */
};

/* One seed in each of the first `count` bytes, from 0 to 8. */
static inline uint64_t kalah_ones(int count) {
    return 0x0101010101010101 & (((uint64_t)1 << 4 * count << 4 * count) - 1);
}

static inline int kalah_seeds(uint64_t side, int pit) { return (int)(side >> 8 * pit & 255); }
static inline int kalah_total(uint64_t side) { return (int)(side * kalah_ones(8) >> 56); }
static inline uint64_t kalah_row(const Rules *rules, uint64_t side) {
    return side & 255 * kalah_ones(rules->pits);
}

/* The pits that are still to be tried, with their seeds. */
typedef uint64_t MoveList;

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = kalah_row(rules, state->mine);
}

static inline bool moves_next(MoveList *moves, Move *move) {
    if (!*moves) return false;
    *move = bits_first(*moves) / 8;
    *moves &= ~((uint64_t)255 << 8 * *move);
    return true;
}

static inline int kalah_clamp(int value, int most) {
    return value < 0 ? 0 : value < most ? value : most;
}

ALWAYS_INLINE void game_play(const Rules *rules, const State *state, Move move, State *next) {
    const int pit = move;
    /* Places count round the board: my pits, my store at `pits`, their pits, and mine again. */
    const int pits = rules->pits;
    const int lap = 2 * pits + 1;
    const int seeds = kalah_seeds(state->mine, pit);
    const int end = pit + seeds % lap, last = end % lap;
    const uint64_t laps = (uint64_t)(seeds / lap);
    uint64_t mine = state->mine - ((uint64_t)seeds << 8 * pit) + laps * kalah_ones(pits + 1) +
                    (kalah_ones(kalah_clamp(end, pits) + 1) - kalah_ones(pit + 1)) +
                    kalah_ones(kalah_clamp(end + 1 - lap, pits));
    uint64_t theirs =
        state->theirs + laps * kalah_ones(pits) + kalah_ones(kalah_clamp(end - pits, pits));

    if (last < pits && kalah_seeds(mine, last) == 1) {
        const int opposite = pits - 1 - last;
        const uint64_t prey = (uint64_t)kalah_seeds(theirs, opposite);
        if (prey || rules->captures_empty) {
            mine += ((prey + 1) << 8 * pits) - ((uint64_t)1 << 8 * last);
            theirs -= prey << 8 * opposite;
        }
    }
    *next = last == pits ? (State){mine, theirs, state->mover}
                         : (State){theirs, mine, state->mover ^ 1};
}

static inline bool game_over(const Rules *rules, const State *state) {
    return !kalah_row(rules, state->mine) || !kalah_row(rules, state->theirs);
}

/* Each side keeps the seeds on its side. */
static inline Score game_result(const Rules *rules UNUSED, const State *state, int ply UNUSED) {
    return score_of_margin(kalah_total(state->mine) - kalah_total(state->theirs));
}

static inline int game_banked(const Rules *rules, const State *state) {
    return kalah_seeds(state->mine, rules->pits) - kalah_seeds(state->theirs, rules->pits);
}

#define GAME_TERMS(TERM)                                                                           \
    TERM(store, 3, "a seed in the store")                                                          \
    TERM(side, 1, "a seed anywhere on its owner's side, the store included")
#include "games/support/terms.h"

static inline Terms game_terms(const Rules *rules, const State *state) {
    return (Terms){.store = game_banked(rules, state),
                   .side = kalah_total(state->mine) - kalah_total(state->theirs)};
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

static inline int game_mover(const State *state) { return state->mover; }

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->mine, state->theirs);
}

/* Extra turns, the nearest the store first, since that spoils no other; then the evaluation. */
ALWAYS_INLINE int game_hint(const Rules *rules, const State *state, Move pit, int depth UNUSED) {
    State next;
    game_play(rules, state, pit, &next);
    if (next.mover == state->mover) return HINT_SURE * (3 + pit);
    return HINT_SURE / 8 * (-game_evaluate(rules, &next) - game_evaluate(rules, state));
}

/* An extra turn or a capture. */
static inline bool game_is_noisy(const Rules *rules, const State *state, Move move) {
    State next;
    game_play(rules, state, move, &next);
    return next.mover == state->mover || -game_banked(rules, &next) > game_banked(rules, state) + 1;
}

/* Either side might take all the seeds that are still in play. */
static inline Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold UNUSED) {
    const int in_play =
        kalah_total(kalah_row(rules, state->mine) + kalah_row(rules, state->theirs));
    return (Bounds){score_of_margin(game_banked(rules, state) - in_play),
                    score_of_margin(game_banked(rules, state) + in_play)};
}

/* The stores do not affect the play. */
static inline uint64_t game_class_key(const Rules *rules, const State *state) {
    return hash_pair(kalah_row(rules, state->mine), kalah_row(rules, state->theirs));
}
