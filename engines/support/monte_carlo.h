/* Monte Carlo tree search, as `rave` and `puct` share it. Each playout has four phases:
 *
 *   1. Select: walk down the tree to a leaf, by the children that the policy scores highest, and by
 *      the dice where they fall due.
 *   2. Expand: if the leaf has had enough visits, give it children, and select one of them.
 *   3. Simulate: let the policy find a result for the leaf.
 *   4. Backpropagate: add that result to every node on the path.
 *
 * Only + - * / and square roots touch its floats, so that every C library gives the same games. */
#pragma once

#include <math.h>

#include "engines/support/fallbacks.h"
#include "engines/support/search_tree.h"
#include "engines/support/tree_proofs.h"
#include "engines/support/tree_reuse.h"

enum { MOST_VISITS = 1 << 30 };

/* An engine's part in each phase. A result is mover 0's, from 0 to 1. */
typedef struct {
    /* Select: the child with the highest score is next. `parent_mean` is from the children's side,
     * and `sqrt_visits` is the square root of the parent's visits, this one included. */
    float (*score_child)(const SearchTree *tree, const Node *child, float parent_mean,
                         float sqrt_visits);

    /* Expand: when, and what is known of the new children of `state` before any visit. */
    uint32_t visits_to_expand;
    void (*set_priors)(SearchTree *tree, const State *state, Node *children, int count);

    /* Simulate: the result at the end of the line. It may play on, or prove the leaf. */
    float (*simulate)(SearchTree *tree);

    /* Backpropagate: updates the engine's own statistics; or NULL. */
    void (*update)(SearchTree *tree, float result);
} Policy;

ALWAYS_INLINE Node *select_child(const SearchTree *tree, const Policy *policy, int ply) {
    const Node *node = tree->path[ply];
    const float mean = turn_passed_to(tree, ply) ? 1 - node->mean : node->mean;
    const float sqrt_visits = sqrtf((float)node->visits + 1);
    Node *children = children_of(tree, node);
    Node *best = children;
    float highest = -INFINITY;
    for (Node *child = children; child < children + node->child_count; child++) {
        const float score =
            child->outcome == LOST ? -1 : policy->score_child(tree, child, mean, sqrt_visits);
        if (score > highest) {
            highest = score;
            best = child;
        }
    }
    return best;
}

static inline Node *sample_roll(SearchTree *tree, const Node *node) {
    const Move roll = tree_roll(tree);
    Node *child = children_of(tree, node);
    while (child->move != roll)
        child++;
    return child;
}

/* Phase 1. Extends the path to a node that has no children, or that is proved. */
ALWAYS_INLINE void select_leaf(SearchTree *tree, const Policy *policy) {
    for (;; tree->in_tree++) {
        const int ply = tree->in_tree;
        const Node *node = tree->path[ply];
        if (node->outcome != UNPROVED || !node->child_count || ply == LONGEST_LINE) return;
        tree->path[ply + 1] =
            is_chance(node) ? sample_roll(tree, node) : select_child(tree, policy, ply);
        tree_play(tree, tree->path[ply + 1]->move);
    }
}

/* True, with the result, if the leaf is proved or ends the game. It then skips phases 2 and 3. */
ALWAYS_INLINE bool leaf_is_decided(SearchTree *tree, float *result) {
    const int ply = tree->in_tree;
    const Node *leaf = tree->path[ply];
    if (leaf->outcome != UNPROVED) {
        *result = for_mover(&tree->line[ply - 1], result_of(leaf->outcome - DRAWN));
        return true;
    }
    Score score;
    if (leaf->child_count || !line_has_ended(tree, &score)) return false;
    tree_prove(tree, ply, score, 0);
    *result = for_mover(&tree->line[ply], result_of(score));
    return true;
}

/* Phase 2. False if the leaf stays a leaf. The root is expanded at once. */
ALWAYS_INLINE bool expand(SearchTree *tree, const Policy *policy) {
    const int ply = tree->in_tree;
    Node *leaf = tree->path[ply];
    if (leaf->child_count) return false; /* the line is as long as it may be */
    if (ply > 0 && leaf->visits < policy->visits_to_expand) return false;
    if (tree->count + GAME_MAX_MOVES > tree->capacity) return false;

    /* The children are shuffled, so that a tie favours no move. */
    const State *state = &tree->line[ply];
    Move moves[GAME_MAX_MOVES];
    const int count = game_list_moves(search_rules(&tree->search), state, moves);
    Node *children = &tree->nodes[tree->count];
    for (int i = 0; i < count; i++) {
        const int place = random_below(&tree->random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    leaf->first_child = tree->count;
    leaf->child_count = (uint16_t)count;
    tree->count += (uint32_t)count;
    if (game_awaits_roll(state))
        leaf->is_chance = true;
    else
        policy->set_priors(tree, state, children, count);
    return true;
}

/* Phase 4. A proof at the leaf goes up the path too, as far as it decides the nodes. */
ALWAYS_INLINE void backpropagate(SearchTree *tree, const Policy *policy, float result) {
    for (int ply = 0; ply <= tree->in_tree; ply++) {
        Node *node = tree->path[ply];
        const float own_result =
            ply ? for_mover(&tree->line[ply - 1], result) : 1 - for_mover(tree->line, result);
        node->visits++;
        node->mean += (own_result - node->mean) / (float)node->visits;
    }
    if (policy->update) policy->update(tree, result);
    for (int ply = tree->in_tree - 1; ply >= 0 && tree->path[ply + 1]->outcome != UNPROVED; ply--)
        prove_by_children(tree, ply);
}

ALWAYS_INLINE void run_playout(SearchTree *tree, const Policy *policy) {
    tree->in_tree = 0;
    tree->plies = 0;
    float result = 0;
    bool is_decided;
    do {
        select_leaf(tree, policy);
        is_decided = leaf_is_decided(tree, &result);
    } while (!is_decided && expand(tree, policy));
    if (!is_decided) result = policy->simulate(tree);
    tree->search.meter.counters.leaves++;
    if (!search_is_stopped(&tree->search)) backpropagate(tree, policy, result);
}

/* The length of the line of best moves, and at least 1. */
static inline int tree_depth(const SearchTree *tree) {
    int depth = 0;
    for (const Node *node = tree->nodes; node->child_count && node->visits > 1;
         node = best_child(tree, node))
        depth += !is_chance(node);
    return depth ? depth : 1;
}

/* Unless proved, the value is from -1000 to 1000, by the share of the points; with dice, on
 * the scale of games/chance.h. */
static inline SearchResult tree_result(const SearchTree *tree, const Node *best) {
    const bool is_proved = tree->nodes[0].outcome != UNPROVED;
    const Score estimate = game_scores_chances(search_rules(&tree->search))
                               ? chance_score(2 * best->mean - 1)
                               : (Score)(2000 * best->mean) - 1000;
    return (SearchResult){.move = best->move,
                          .value = is_proved ? SCORE_WIN * (best->outcome - DRAWN) : estimate,
                          .has_value = is_proved || best->visits,
                          .is_complete = is_proved,
                          .proves_only_outcome = true,
                          .depth = tree_depth(tree),
                          .counters = tree->search.meter.counters};
}

ALWAYS_INLINE SearchResult tree_search(const SearchRequest *request, const Policy *policy) {
    SearchRequest limited = *request;
    uint64_t playouts = (uint64_t)request->options[OPTION_PLAYOUTS];
    if (playouts) limited.limits = (Limits){0};
    const bool has_limit = limited.limits.nodes || limited.limits.seconds > 0;
    if (!playouts) playouts = has_limit ? MOST_VISITS : FALLBACK_PLAYOUTS;
    Budget budget;
    budget_open(&budget, &limited);

    SearchTree *tree = request->memory;
    tree->search = (Search){.meter = {.budget = &budget},
                            .request = request,
                            .rules = request->rules,
                            .evaluation = request->evaluation};
    tree->random = (Random){hash_pair(request->seed, (uint64_t)request->options[OPTION_SEED])};
    tree_take_root(tree, request->state);

    for (; playouts > 0 && tree->nodes[0].outcome == UNPROVED; playouts--) {
        const bool has_move = tree->nodes[0].child_count > 0;
        if (has_move && meter_must_stop(&tree->search.meter)) break;
        run_playout(tree, policy);
    }

    const Node *best = best_child(tree, tree->nodes);
    tree_note_next_roots(tree, best);
    SearchResult result = tree_result(tree, best);
    result.timed_out = !has_limit && search_is_stopped(&tree->search);
    return result;
}
