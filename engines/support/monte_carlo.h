/* The tree that `rave` and `puct` share: growing it, proving outcomes in it (MCTS-Solver), and
 * keeping it from move to move. An engine adds how to choose a child, and how to value a leaf.
 *
 * Only + - * / and square roots touch its floats, so that every C library gives the same games. */
#pragma once

#include <math.h>
#include <stdlib.h>

#include "engines/support/node.h"

enum {
    OPTION_SOLVER,
    OPTION_REUSE,
    OPTION_PLAYOUTS,
    OPTION_MEMORY,
    OPTION_SEED,
    TREE_OPTION_COUNT
};
#define TREE_OPTIONS                                                                               \
    [OPTION_SOLVER] = {"solver", 1, 0, 1, "pass proved outcomes up the tree", NULL},               \
    [OPTION_REUSE] = {"reuse", 1, 0, 1, "keep the tree from move to move", NULL},                  \
    [OPTION_PLAYOUTS] =                                                                            \
        {"playouts",        0, 0, INT32_MAX, "for each move, in place of any other limit", NULL,   \
         OPTION_IS_PLAYOUTS},                                                                      \
    [OPTION_MEMORY] = {"memory",                                                                   \
                       64,                                                                         \
                       1,                                                                          \
                       2048,                                                                       \
                       "the tree's size in MB; once full, it stops growing",                       \
                       NULL,                                                                       \
                       OPTION_IS_MEGABYTES},                                                       \
    [OPTION_SEED] = {"seed", 0, 0, UINT32_MAX, "mixed with the run's seed", NULL}

enum { LONGEST_LINE = 300, PLAYOUTS_WITHOUT_LIMIT = 10000, MOST_VISITS = 1 << 30 };

/* In this order, so that `outcome - DRAWN` is the sign of a score. */
typedef enum { UNPROVED, LOST, DRAWN, WON } Outcome;

/* All of it is from the side of the player who moved here. */
typedef struct {
    uint32_t visits, first_child;
    float mean;         /* of its results, from 0 to 1 */
    float guess, trust; /* what the engine knows of the move besides, and how much that weighs */
    uint16_t child_count, move;
    uint16_t outcome, plies; /* until that outcome */
} Node;

typedef struct {
    Search search;
    Random random;
    State line[LONGEST_LINE + 1];
    Move moves[LONGEST_LINE];
    Node *path[LONGEST_LINE + 1];
    int in_tree, plies; /* of this playout: along the path, and in all */

    /* Where the next search may begin: after the chosen move, or after a reply to it. */
    uint64_t next_keys[1 + GAME_MAX_MOVES];
    const Node *next_roots[1 + GAME_MAX_MOVES];
    int next_count;

    Node *nodes; /* in one half of `room` */
    uint32_t count, capacity;
    Node room[];
} SearchTree;

/* What makes one engine of another. A result is mover 0's, from 0 to 1. */
typedef struct {
    uint32_t visits_to_expand;
    void (*greet)(SearchTree *tree, const State *state, Node *children, int count);
    float (*urgency)(const SearchTree *tree, const Node *child, float parents_mean, float spread);
    float (*value_leaf)(SearchTree *tree); /* it may go on along the line, or prove the leaf */
    void (*learn)(SearchTree *tree, float result); /* or NULL */
} Policy;

static inline int64_t tree_option(const SearchTree *tree, int index) {
    return tree->search.request->options[index];
}
static inline Node *children_of(const SearchTree *tree, const Node *node) {
    return &tree->nodes[node->first_child];
}

/* Turns mover 0's result into that of the state's mover, or back. */
static inline float for_mover(const State *state, float result) {
    return game_mover(state) ? 1 - result : result;
}
static inline float result_of(Score score) { return score > 0 ? 1.0F : score < 0 ? 0.0F : 0.5F; }

/* The root counts as reached by the other side. */
static inline bool turn_passed_to(const SearchTree *tree, int ply) {
    return !ply || game_turn_passed(&tree->line[ply - 1], &tree->line[ply]);
}

/* `score` is for the mover at that ply of the path. */
static inline void tree_prove(SearchTree *tree, int ply, Score score, int plies) {
    const int sign = score_sign(score);
    if (!tree_option(tree, OPTION_SOLVER) || GAME_SCORING == SCORING_RAW) return;
    tree->path[ply]->outcome = (uint16_t)(DRAWN + (turn_passed_to(tree, ply) ? -sign : sign));
    tree->path[ply]->plies = (uint16_t)plies;
}

/* A proved win before all else, the quickest first; a proved loss after, the slowest first. */
static inline int64_t merit_of(const Node *child) {
    const int64_t sure = (int64_t)1 << 50;
    if (child->outcome == WON) return sure - child->plies;
    if (child->outcome == LOST) return child->plies - sure;
    return (int64_t)child->visits * 1024 +
           (int)(1023 * (child->visits ? child->mean : child->guess));
}

static inline const Node *best_child(const SearchTree *tree, const Node *node) {
    const Node *children = children_of(tree, node), *best = children;
    for (const Node *child = children; child < children + node->child_count; child++)
        if (merit_of(child) > merit_of(best)) best = child;
    return best;
}

/* One move that wins proves a node, and so do all its moves together. */
static inline void prove_by_children(SearchTree *tree, int ply) {
    const Node *node = tree->path[ply], *best = best_child(tree, node);
    for (int i = 0; best->outcome != WON && i < node->child_count; i++)
        if (!children_of(tree, node)[i].outcome) return;
    tree_prove(tree, ply, best->outcome - DRAWN, best->plies + 1);
}

/* The children are shuffled, so that a tie favours no move. */
static inline void expand(SearchTree *tree, const Policy *policy, Node *node, const State *state) {
    Move moves[GAME_MAX_MOVES];
    if (tree->count + GAME_MAX_MOVES > tree->capacity) return;
    const int count = game_list_moves(search_rules(&tree->search), state, moves);
    Node *children = &tree->nodes[tree->count];
    for (int i = 0; i < count; i++) {
        const int place = random_below(&tree->random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    node->first_child = tree->count, node->child_count = (uint16_t)count;
    tree->count += (uint32_t)count;
    policy->greet(tree, state, children, count);
}

ALWAYS_INLINE Node *most_urgent_child(const SearchTree *tree, const Policy *policy, int ply) {
    const Node *node = tree->path[ply];
    const float mean = turn_passed_to(tree, ply) ? 1 - node->mean : node->mean,
                spread = sqrtf((float)node->visits + 1);
    Node *children = children_of(tree, node), *best = children;
    float highest = -INFINITY;
    for (Node *child = children; child < children + node->child_count; child++) {
        const float urgency =
            child->outcome == LOST ? -1 : policy->urgency(tree, child, mean, spread);
        if (urgency > highest) highest = urgency, best = child;
    }
    return best;
}

NEVER_INLINE void tree_play(SearchTree *tree, Move move) {
    game_play(search_rules(&tree->search), &tree->line[tree->plies], move,
              &tree->line[tree->plies + 1]);
    tree->moves[tree->plies++] = move;
    tree->search.meter.counters.interior++;
}

/* True, with the mover's score, if the game ends where the line does. */
NEVER_INLINE bool line_has_ended(const SearchTree *tree, Score *score) {
    return tree->plies &&
           game_finished(search_rules(&tree->search), &tree->line[tree->plies], tree->plies, score);
}

ALWAYS_INLINE float descend(SearchTree *tree, const Policy *policy) {
    for (tree->in_tree = tree->plies = 0;; tree->in_tree++) {
        const int ply = tree->in_tree;
        Node *node = tree->path[ply];
        Score score;
        if (node->outcome) return for_mover(&tree->line[ply - 1], result_of(node->outcome - DRAWN));
        if (!node->child_count && line_has_ended(tree, &score))
            return tree_prove(tree, ply, score, 0), for_mover(&tree->line[ply], result_of(score));
        if (!node->child_count && (!ply || node->visits >= policy->visits_to_expand))
            expand(tree, policy, node, &tree->line[ply]);
        if (!node->child_count || ply == LONGEST_LINE) return policy->value_leaf(tree);
        tree->path[ply + 1] = most_urgent_child(tree, policy, ply);
        tree_play(tree, tree->path[ply + 1]->move);
    }
}

ALWAYS_INLINE void play_out(SearchTree *tree, const Policy *policy) {
    const float result = descend(tree, policy);
    tree->search.meter.counters.leaves++;
    if (search_is_stopped(&tree->search)) return;
    for (int ply = 0; ply <= tree->in_tree; ply++) {
        Node *node = tree->path[ply];
        const float own =
            ply ? for_mover(&tree->line[ply - 1], result) : 1 - for_mover(tree->line, result);
        node->mean += (own - node->mean) / (float)++node->visits;
    }
    if (policy->learn) policy->learn(tree, result);
    for (int ply = tree->in_tree - 1; ply >= 0 && tree->path[ply + 1]->outcome; ply--)
        prove_by_children(tree, ply);
}

/* Copies what lies below the new root into the other half, breadth first. */
static inline void tree_take_root(SearchTree *tree, const State *state) {
    const uint64_t key = game_key(search_rules(&tree->search), state, MAX_DEPTH);
    const bool was_first = tree->nodes == tree->room;
    const Node *old = tree->room + (was_first ? 0 : tree->capacity);
    Node *nodes = tree->nodes = tree->room + (was_first ? tree->capacity : 0);
    nodes[0] = (Node){0};
    for (int i = 0; tree_option(tree, OPTION_REUSE) && i < tree->next_count; i++)
        if (tree->next_keys[i] == key) nodes[0] = *tree->next_roots[i];
    tree->count = 1;
    for (Node *node = nodes; node < nodes + tree->count; node++) {
        memcpy(&nodes[tree->count], &old[node->first_child], node->child_count * sizeof(Node));
        node->first_child = tree->count;
        tree->count += node->child_count;
    }
    tree->line[0] = *state;
    tree->path[0] = nodes;
    /* Whose move led here is forgotten, so its outcome is worked out again. */
    nodes[0].outcome = UNPROVED;
    if (nodes[0].child_count) prove_by_children(tree, 0);
}

NEVER_INLINE void note_next_root(SearchTree *tree, const Node *node) {
    tree_play(tree, node->move);
    tree->search.meter.counters.interior--;
    tree->next_keys[tree->next_count] =
        game_key(search_rules(&tree->search), &tree->line[tree->plies], MAX_DEPTH);
    tree->next_roots[tree->next_count++] = node;
}

/* Unless proved, the value is from -1000 to 1000, by the share of the points. */
static inline SearchResult tree_conclude(SearchTree *tree) {
    const Node *best = best_child(tree, tree->nodes);
    tree->next_count = tree->plies = 0;
    note_next_root(tree, best);
    for (const Node *reply = children_of(tree, best);
         reply < children_of(tree, best) + best->child_count; reply++)
        if (reply->child_count) note_next_root(tree, reply), tree->plies--;
    const bool is_proved = tree->nodes[0].outcome;
    SearchResult result = {.move = best->move,
                           .has_value = is_proved || best->visits,
                           .counters = tree->search.meter.counters,
                           .is_complete = is_proved,
                           .proves_only_outcome = true,
                           .value = is_proved ? SCORE_WIN * (best->outcome - DRAWN)
                                              : (Score)(2000 * best->mean) - 1000};
    for (const Node *node = tree->nodes; node->child_count && node->visits > 1;
         node = best_child(tree, node))
        result.depth++;
    result.depth += !result.depth;
    return result;
}

ALWAYS_INLINE SearchResult tree_search(const SearchRequest *request, const Policy *policy) {
    SearchTree *tree = request->memory;
    const uint64_t own_limit = (uint64_t)request->options[OPTION_PLAYOUTS];
    SearchRequest limited = *request;
    if (own_limit) limited.limits = (Limits){0};
    const bool has_limit = limited.limits.nodes || limited.limits.seconds > 0;
    uint64_t playouts = own_limit ? own_limit : has_limit ? MOST_VISITS : PLAYOUTS_WITHOUT_LIMIT;
    Budget budget;
    budget_open(&budget, &limited);
    tree->search = (Search){.meter = {.budget = &budget},
                            .request = request,
                            .rules = request->rules,
                            .evaluation = request->evaluation};
    tree->random = (Random){hash_pair(request->seed, (uint64_t)request->options[OPTION_SEED])};
    tree_take_root(tree, request->state);
    while (!tree->nodes[0].outcome && playouts-- &&
           !(tree->nodes[0].child_count && meter_must_stop(&tree->search.meter)))
        play_out(tree, policy);
    SearchResult result = tree_conclude(tree);
    result.timed_out = !has_limit && search_is_stopped(&tree->search);
    return result;
}

static inline void tree_reset(void *memory) { ((SearchTree *)memory)->next_count = 0; }

static inline bool tree_create(const int64_t *options, void **memory, Error *error) {
    const size_t size = (size_t)options[OPTION_MEMORY] << 20;
    SearchTree *tree = *memory = aligned_alloc(_Alignof(SearchTree), size);
    if (!tree)
        return error_fail(error, "not enough memory for memory=%lld",
                          (long long)options[OPTION_MEMORY]);
    tree->capacity = (uint32_t)((size - sizeof *tree) / sizeof(Node) / 2);
    tree->nodes = tree->room;
    tree_reset(tree);
    return true;
}

#define TREE_FUNCTIONS .create = tree_create, .reset = tree_reset, .destroy = free
