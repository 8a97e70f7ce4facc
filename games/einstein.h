/* EinStein würfelt nicht! Each side's six cubes are the low bytes of one word. A byte says how far
 * its cube still has to go, so that both sides move alike:
 *
 *      7     6    5 4 3    2 1 0
 *   | here | 0 |  rows  | columns |        A cube that has been taken is 0.
 *
 * A move is 8 times its cube, plus its direction. A roll is a cube's number, from 0. */
#pragma once

#include "base/random.h"
#include "games/chance.h"
#include "games/support/cell_moves.h"

enum { CUBES = 6, CUBE_IS_HERE = 0x80, FAR_CORNER = 4 * 8 + 4, NOT_ROLLED = CUBES };
enum { SIDEWAYS, FORWARDS, DIAGONALLY };

#define GAME_MAX_MOVES 6
#define GAME_MOVE_RANGE (8 * CUBES)
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_CHANCE
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_OUTLASTS_SEARCH

struct Rules {
    bool has_no_options;
};

struct State {
    Bits mine, theirs;
    uint8_t roll, mover; /* 0 is X, who begins */
    bool has_lost;
};

static const Bits EVERY_CUBE = 0x010101010101;

static inline int cube_at(Bits cubes, int cube) { return (int)(cubes >> 8 * cube & 255); }

/* The same square, as the other side counts it. */
static inline int square_opposite(int square) { return 2 * CUBE_IS_HERE + FAR_CORNER - square; }

/* The lowest bit of each byte that is not 0. No byte may be above 128. */
static inline Bits cubes_not_zero(Bits bytes) {
    return (bytes + 0x7f * EVERY_CUBE) >> 7 & EVERY_CUBE;
}

static inline Bits cubes_here(Bits cubes) { return cubes >> 7 & EVERY_CUBE; }

/* Takes whichever cube stands on the square. */
static inline Bits cubes_without(Bits cubes, int square) {
    const Bits others = cubes_not_zero((cubes ^ (Bits)square * EVERY_CUBE) & 0x7f * EVERY_CUBE);
    return cubes & others * 255;
}

static inline bool game_awaits_roll(const State *state) { return state->roll == NOT_ROLLED; }

static inline int game_roll_weight(const Rules *rules UNUSED, const State *state UNUSED,
                                   Move roll UNUSED) {
    return 1;
}

/* The cube rolled; if that is gone, the next higher and the next lower. */
static inline Bits cubes_to_move(const State *state) {
    const Bits here = cubes_here(state->mine);
    const Bits higher = here >> 8 * state->roll << 8 * state->roll;
    const Bits lower = here & BITS_LOWEST(8 * state->roll + 1);
    return (higher & -higher) | (lower & bit_at(63 - __builtin_clzll(lower | 1)));
}

static inline void game_moves(const Rules *rules UNUSED, const State *state, MoveList *moves) {
    if (game_awaits_roll(state)) {
        *moves = BITS_LOWEST(CUBES);
        return;
    }
    const Bits cubes = cubes_to_move(state);
    const Bits sideways = cubes & cubes_not_zero(state->mine & 7 * EVERY_CUBE);
    const Bits forwards = cubes & cubes_not_zero(state->mine & 8 * (7 * EVERY_CUBE));
    *moves = sideways << SIDEWAYS | forwards << FORWARDS | (sideways & forwards) << DIAGONALLY;
}

static inline int move_target(const State *state, Move move) {
    static const uint8_t STEPS[8] = {[SIDEWAYS] = 1, [FORWARDS] = 8, [DIAGONALLY] = 9};
    return cube_at(state->mine, move >> 3) - STEPS[move & 7];
}

ALWAYS_INLINE void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    if (game_awaits_roll(state)) {
        *next = (State){state->mine, state->theirs, (uint8_t)move, state->mover, false};
        return;
    }
    const int place = move & ~7, target = move_target(state, move);
    const Bits others = cubes_without(state->mine, target) & ~((Bits)255 << place);
    const Bits left = cubes_without(state->theirs, square_opposite(target));
    *next = (State){left, others | (Bits)target << place, NOT_ROLLED, state->mover ^ 1,
                    target == CUBE_IS_HERE || !left};
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->has_lost;
}

static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED,
                                int ply UNUSED) {
    return -SCORE_WIN;
}

static inline int game_mover(const State *state) { return state->mover; }

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->mine | (Bits)state->roll << 8 * CUBES, state->theirs);
}

/* The weights are fitted to the results of self-play, so the evaluation is a fair chance to win. */
#define GAME_TERMS(TERM)                                                                           \
    TERM(turn, 20, "being the one to roll")                                                        \
    TERM(winning_roll, 41, "a roll that wins at once, beyond `one_step`")                          \
    TERM(one_step, 68, "a roll that moves a cube one step from its goal")                          \
    TERM(two_steps, 27, "likewise, two steps")                                                     \
    TERM(three_steps, 11, "likewise, three steps")                                                 \
    TERM(cube, -7, "a cube")                                                                       \
    TERM(last_cube, -14, "having only one cube left")
#include "games/support/terms.h"

/* Byte n counts the rolls that would move a cube which is n steps from its goal. */
ALWAYS_INLINE Bits rolls_by_distance(Bits cubes) {
    Bits rolls = 0;
    int lower = -1;
    for (Bits here = cubes_here(cubes); here;) {
        const int cube = bits_first(here) / 8;
        here &= here - 1;
        const int higher = bits_first(here | bit_at(8 * CUBES)) / 8;
        const int square = cube_at(cubes, cube);
        rolls += (Bits)(higher - lower - 1) << 8 * score_max(square & 7, square >> 3 & 7);
        lower = cube;
    }
    return rolls;
}

ALWAYS_INLINE Terms terms_of_cubes(Bits cubes) {
    const Bits rolls = rolls_by_distance(cubes);
    const int count = bits_count(cubes_here(cubes));
    return (Terms){.one_step = cube_at(rolls, 1),
                   .two_steps = cube_at(rolls, 2),
                   .three_steps = cube_at(rolls, 3),
                   .cube = count,
                   .last_cube = count == 1};
}

ALWAYS_INLINE Terms game_terms(const Rules *rules UNUSED, const State *state) {
    Terms mine = terms_of_cubes(state->mine);
    mine.turn = 1;
    mine.winning_roll = mine.one_step;
    return terms_less(mine, terms_of_cubes(state->theirs));
}

ALWAYS_INLINE Score game_evaluate(const Rules *rules, const State *state) {
    return chance_score(chance_of_lead(terms_sum(game_terms(rules, state))));
}

/* A win first. Then by the evaluation, unless that is all the search would do for the move. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth) {
    State next;
    game_play(rules, state, move, &next);
    if (next.has_lost) return 1000 * HINT_SURE;
    if (depth > 1) return -HINT_SURE / 16 * terms_sum(game_terms(rules, &next));
    const int target = move_target(state, move);
    return -HINT_SURE * score_max(target & 7, target >> 3 & 7) + ((move & 7) == DIAGONALLY);
}
