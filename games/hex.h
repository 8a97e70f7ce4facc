/* Hex on wide bitboards, without the swap rule. A move is a cell. */
#pragma once

#include "games/hex/board.h"
#include "games/support/wide_moves.h"

#define GAME_MAX_MOVES WIDE_CELLS
#define GAME_MOVE_RANGE WIDE_CELLS
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_FLAT_WINS
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_RANDOM_MOVE
#define GAME_HAS_PLAYOUT_MOVE
#define GAME_HAS_PASS

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = hex_empty(rules, state);
}

ALWAYS_INLINE void game_play(const Rules *rules, const State *state, Move move, State *next) {
    const Wide stone = wide_at(move), mine = state->mine | stone;
    Wide joined = state->joined;
    if (stone & rules->near_edges[state->mover] || hex_around(stone) & joined & mine)
        joined |= hex_chain(stone, mine & ~joined);
    *next = (State){state->theirs, mine, joined, state->mover ^ 1, move};
}

static inline bool game_over(const Rules *rules, const State *state) {
    return state->joined & state->theirs & rules->far_edges[!state->mover];
}

static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED,
                                int ply UNUSED) {
    return -SCORE_WIN;
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int game_move_count(const Rules *rules, const State *state) {
    return game_over(rules, state) ? 0 : wide_count(hex_empty(rules, state));
}

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return wide_hash(state->mine, state->theirs) + (uint64_t)state->mover;
}

static inline Move game_random_move(const Rules *rules, const State *state, Random *random) {
    return wide_pick(hex_empty(rules, state), random);
}

/* If the last move broke into a bridge of the mover's, the bridge's other cell. */
static inline Move game_playout_move(const Rules *rules, const State *state, Random *random) {
    const Wide empty = hex_empty(rules, state);
    const Wide last = wide_at(state->last) & rules->board;
    Wide saves = 0;
#pragma GCC unroll 6
    for (int way = 0; way < HEX_WAYS; way++)
        if (hex_step(last, way) & state->mine && hex_step(last, way + 2) & state->mine)
            saves |= hex_step(last, way + 1) & empty;
    return wide_pick(saves ? saves : empty, random);
}

/* A stone never harms its owner. */
static inline bool game_pass(const Rules *rules UNUSED, const State *state, State *next) {
    *next = (State){state->theirs, state->mine, state->joined, state->mover ^ 1, MOVE_NONE};
    return state->last != MOVE_NONE;
}

/* The stones that `side` lacks to join its edges; or, with bridges, to be all but sure of that. */
ALWAYS_INLINE int hex_distance(const Rules *rules, int side, Wide own, Wide empty,
                               bool takes_bridges) {
    Wide next = rules->near_edges[side];
    Wide goal = rules->far_edges[side];
    Wide reached = 0;
    if (takes_bridges) {
        next |= hex_bridged_to_edge(next, empty, side, false);
        goal |= hex_bridged_to_edge(goal, empty, side, true);
    }
    for (int distance = 0;;) {
        Wide fresh = next & own & ~reached; /* its own stones cost nothing */
        if (!fresh) {
            fresh = next & empty & ~reached;
            distance++;
        }
        if (!fresh || fresh & goal) return distance;
        reached |= fresh;
        next |= hex_around(fresh) | (takes_bridges ? hex_bridged(fresh, empty) : 0);
    }
}

static inline int hex_standing(const Rules *rules, int side, Wide own, Wide empty) {
    int middle = 0;
    for (int i = 0; i < LENGTH(rules->middles); i++)
        middle += wide_count(own & rules->middles[i]);
    return 4 * middle - 100 * hex_distance(rules, side, own, empty, true) -
           30 * hex_distance(rules, side, own, empty, false);
}

/* Who is nearer to a connection. It is not inlined, since it costs far more than a call. */
NEVER_INLINE Score hex_evaluate(const Rules *rules, const State *state) {
    const Wide empty = hex_empty(rules, state);
    return hex_standing(rules, state->mover, state->mine, empty) -
           hex_standing(rules, !state->mover, state->theirs, empty);
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return hex_evaluate(rules, state);
}

/* Cells near the centre, and between stones. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    const Wide around = hex_around(wide_at(move));
    return 16 * rules->centrality[move] + 120 * !!(around & state->mine) +
           120 * !!(around & state->theirs);
}

#include "games/hex/solving.h"
