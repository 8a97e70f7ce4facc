/* An endless tree in which every node has the same number of children. A node's value comes from
 * a hash of its path, so the tree takes no memory, and a search may stop at any depth. */
#pragma once

#include "base/random.h"
#include "games/support/numbered_moves.h"

#define GAME_MAX_MOVES 256
#define GAME_MOVE_RANGE GAME_MAX_MOVES
#define GAME_SCORING SCORING_RAW
#define GAME_STANDARD_HAS_NO_CHANCE
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT

typedef enum { ORDER_RANDOM, ORDER_BEST, ORDER_WORST } UniformOrder;

struct Rules {
    uint64_t seed;
    int branching;
    UniformOrder order;
    int rolls; /* of the chance node after each move; 0 for none */
};

struct State {
    uint64_t hash;
    const State *parent; /* with `step`, only so that the path can be printed */
    int64_t step;        /* the move that led here or, at the root, the tree's number */
    Score value;
    int ply; /* plus UNIFORM_AWAITS_ROLL at a chance node */
};

/* What child number `move` is worth to its parent's mover. In the ordered trees the best child
 * keeps its parent's value, so the order is the same at whatever depth a search stops. */
static inline Score uniform_worth(const Rules *rules, const State *parent, Move move,
                                  uint64_t hash) {
    const int b = rules->branching;
    switch (rules->order) {
    case ORDER_BEST: return move == 0 ? parent->value : parent->value - 1 - (Score)(hash >> 45);
    /* Each child beats the one before, and all but the last lie below any bound from above. */
    case ORDER_WORST: return move == b - 1 ? parent->value : -(b * parent->ply + b - move);
    default: return (Score)(hash >> 33) - (1 << 30);
    }
}

#ifndef GAME_STANDARD_BUILD
#include "games/uniform/chance.h"
#endif

static inline int game_move_count(const Rules *rules, const State *state UNUSED) {
#ifdef GAME_HAS_CHANCE
    if (game_awaits_roll(state)) return rules->rolls;
#endif
    return rules->branching;
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = (MoveList){.count = game_move_count(rules, state)};
}

static inline void game_play(const Rules *rules, const State *state, Move move, State *next) {
    const uint64_t hash = hash_mix(state->hash + GOLDEN_RATIO_64 * (uint64_t)(move + 1));

#ifdef GAME_HAS_CHANCE
    if (rules->rolls) {
        *next = uniform_step_under_chance(rules, state, move, hash);
        return;
    }
#endif
    *next = (State){hash, state, move, -uniform_worth(rules, state, move, hash), state->ply + 1};
}

static inline bool game_over(const Rules *rules UNUSED, const State *state UNUSED) { return false; }

static inline Score game_evaluate(const Rules *rules UNUSED, const State *state) {
    return state->value;
}

static inline Score game_result(const Rules *rules UNUSED, const State *state, int ply UNUSED) {
    return state->value;
}

static inline int game_mover(const State *state) { return state->ply & 1; }

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return state->hash;
}
