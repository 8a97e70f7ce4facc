/* A game tree written out in full, as in a lesson. A move is a child's index, and so is a roll. */
#pragma once

#include "base/random.h"
#include "games/support/numbered_moves.h"
#include "games/tree/node.h"

#define GAME_MAX_MOVES MAX_TREE_CHILDREN
#define GAME_MOVE_RANGE MAX_TREE_CHILDREN
#define GAME_SCORING SCORING_RAW
#define GAME_HAS_CHANCE
#define GAME_CHANCE_IS_OPTIONAL
#define GAME_HAS_RANGE
#define GAME_HAS_HINT
#define GAME_HAS_KEY

struct Rules {
    bool min_starts;
    bool samples_chance;
    TreeSyntax syntax;
};

struct State {
    const TreeNode *nodes;
    uint64_t tree_hash; /* tells this tree's nodes from another's */
    uint32_t index;
    int mover; /* 0 is MAX */
};

static inline const TreeNode *tree_node(const State *state) { return &state->nodes[state->index]; }

/* NULL without chance nodes. */
static inline const TreeOdds *tree_odds(const State *state) {
    return tree_block(state->nodes)->odds;
}

static inline bool game_has_chance(const Rules *rules, const State *state) {
    return state ? tree_odds(state) != NULL : rules->samples_chance;
}

static inline bool game_awaits_roll(const State *state) { return tree_is_chance(tree_node(state)); }

static inline int game_roll_weight(const Rules *rules UNUSED, const State *state, Move roll) {
    return tree_odds(state)->weights[tree_node(state)->first_child + (uint32_t)roll];
}

static inline Bounds game_range(const Rules *rules UNUSED, const State *state) {
    const TreeOdds *odds = tree_odds(state);
    return state->mover ? (Bounds){-odds->highest, -odds->lowest}
                        : (Bounds){odds->lowest, odds->highest};
}

static inline void game_moves(const Rules *rules UNUSED, const State *state, MoveList *moves) {
    *moves = (MoveList){.count = tree_node(state)->child_count};
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    *next = (State){state->nodes, state->tree_hash, tree_node(state)->first_child + (uint32_t)move,
                    state->mover ^ !tree_node(state)->is_chance};
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return tree_node(state)->child_count == 0;
}

static inline Score game_evaluate(const Rules *rules UNUSED, const State *state) {
    return state->mover ? -tree_node(state)->value : tree_node(state)->value;
}

static inline Score game_result(const Rules *rules, const State *state, int ply UNUSED) {
    return game_evaluate(rules, state);
}

static inline int game_mover(const State *state) { return state->mover; }

static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_pair(state->tree_hash, 2 * (uint64_t)state->index + (uint64_t)state->mover);
}

/* The child's mean, except that a leaf is not looked at before the search visits it. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    State next;
    game_play(rules, state, move, &next);
    Score guess =
        game_over(rules, &next) ? game_evaluate(rules, state) : -game_evaluate(rules, &next);
    if (UNLIKELY(tree_odds(state))) guess /= tree_odds(state)->factor;
    return HINT_SURE * score_max(-SCORE_WIN, score_min(guess, SCORE_WIN));
}
