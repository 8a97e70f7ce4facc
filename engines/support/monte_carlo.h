/* Monte Carlo tree search, as `rave` and `puct` share it. Each playout has four phases:
 *
 *   1. Select: walk down the tree to a leaf, by the children that the policy scores highest, and by
 *      the dice where they fall due.
 *   2. Expand: if the leaf has had enough visits, give it children, and select one of them.
 *   3. Simulate: let the policy find a result for the leaf.
 *   4. Backpropagate: add that result to every node on the path.
 *
 * Threads share one tree. Until its result is in, a playout counts as a loss in each node of its
 * path. That virtual loss sends the other threads elsewhere.
 *
 * Only + - * / and square roots touch its floats, so that every C library gives the same games. */
#pragma once

#include <math.h>
#include <omp.h>

#include "engines/support/search_tree.h"
#include "engines/support/tree_proofs.h"
#include "engines/support/tree_reuse.h"

enum { MOST_VISITS = 1 << 30 };

/* An engine's part in each phase. A result is mover 0's, from 0 to 1. On several threads,
 * `score_child` gets a copy of the child, and `update` must go through shared.h. */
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

ALWAYS_INLINE float score_of(const SearchTree *tree, const Policy *policy, const Node *child,
                             float parent_mean, float sqrt_visits) {
    return child->outcome == LOST ? -1 : policy->score_child(tree, child, parent_mean, sqrt_visits);
}

/* If the last playout of a batch was here too, only the child that it took needs a new score. */
ALWAYS_INLINE Node *select_child(const SearchTree *tree, const Policy *policy, int ply,
                                 bool is_shared) {
    const Node *node = tree->path[ply];
    const float own_mean = shared_read_float(&node->mean);
    const float mean = turn_passed_to(tree, ply) ? 1 - own_mean : own_mean;
    const float sqrt_visits = sqrtf((float)SHARED_READ(node->visits) + 1);
    Node *children = children_of(tree, node);
    Choice *last = &tree->choices[score_min(ply, KEPT_CHOICES - 1)];
    const int taken = is_shared && last->node == node ? last->child : -1;

    int best = 0;
    float highest = -INFINITY;
    for (int i = 0, count = node->child_count; i < count; i++) {
        if (taken < 0 || i == taken) {
            const Node seen = is_shared ? node_seen(&children[i]) : children[i];
            last->scores[i] =
                score_of(tree, policy, is_shared ? &seen : &children[i], mean, sqrt_visits);
        }
        if (last->scores[i] > highest) {
            highest = last->scores[i];
            best = i;
        }
    }
    last->node = node;
    last->child = best;
    return &children[best];
}

static inline Node *sample_roll(SearchTree *tree, const Node *node) {
    const Move roll = tree_roll(tree);
    Node *child = children_of(tree, node);
    while (child->move != roll)
        child++;
    return child;
}

/* The child to go to, which then bears a virtual loss. */
ALWAYS_INLINE Node *enter_child(SearchTree *tree, const Policy *policy, int ply) {
    const Node *node = tree->path[ply];
    Node *child = is_chance(node)   ? sample_roll(tree, node)
                  : tree->is_shared ? select_child(tree, policy, ply, true)
                                    : select_child(tree, policy, ply, false);
    if (tree->is_shared) __atomic_fetch_add(&child->virtual_losses, 1, __ATOMIC_RELAXED);
    return child;
}

ALWAYS_INLINE Outcome outcome_of(const Node *node) { return SHARED_READ(node->outcome); }

/* Phase 1. Extends the path to a node that has no children, or that is proved. A root that another
 * thread has just proved is still left, so that there is a path. */
ALWAYS_INLINE void select_leaf(SearchTree *tree, const Policy *policy) {
    for (;; tree->in_tree++) {
        const int ply = tree->in_tree;
        const Node *node = tree->path[ply];
        if (ply && outcome_of(node) != UNPROVED) return;
        if (!SHARED_READ_PUBLISHED(node->child_count) || ply == LONGEST_LINE) return;
        tree->path[ply + 1] = enter_child(tree, policy, ply);
        tree_play(tree, tree->path[ply + 1]->move);
    }
}

/* True, with the result, if the leaf is proved or ends the game. It then skips phases 2 and 3. */
ALWAYS_INLINE bool leaf_is_decided(SearchTree *tree, float *result) {
    const int ply = tree->in_tree;
    const Node *leaf = tree->path[ply];
    const Outcome outcome = outcome_of(leaf);
    if (outcome != UNPROVED) {
        *result = for_mover(&tree->line[ply - 1], result_of((int)outcome - DRAWN));
        return true;
    }
    Score score;
    if (SHARED_READ(leaf->child_count) || !line_has_ended(tree, &score)) return false;
    tree_prove(tree, ply, score, 0);
    *result = for_mover(&tree->line[ply], result_of(score));
    return true;
}

/* Phase 2. False if the leaf stays a leaf. The root is expanded at once. */
NEVER_INLINE bool expand(SearchTree *tree, const Policy *policy) {
    const int ply = tree->in_tree;
    Node *leaf = tree->path[ply];
    if (SHARED_READ(leaf->first_child)) return false; /* by another thread, or beyond the line */
    if (ply > 0 && SHARED_READ(leaf->visits) < policy->visits_to_expand) return false;
    if (SHARED_READ(tree->supply->count) + GAME_MAX_MOVES > tree->supply->capacity) return false;

    const State *state = &tree->line[ply];
    Move moves[GAME_MAX_MOVES];
    const int count = game_list_moves(search_rules(&tree->search), state, moves);
    if (!supply_children(tree->supply, &leaf->first_child, (uint32_t)count, tree->is_shared))
        return false;

    /* The children are shuffled, so that a tie favours no move. */
    Node *children = children_of(tree, leaf);
    for (int i = 0; i < count; i++) {
        const int place = random_below(&tree->random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    if (game_awaits_roll(state))
        leaf->is_chance = true;
    else
        policy->set_priors(tree, state, children, count);
    SHARED_PUBLISH(leaf->child_count, (uint16_t)count);
    return true;
}

/* Phases 1 to 3. */
ALWAYS_INLINE float play_out(SearchTree *tree, const Policy *policy) {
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
    return result;
}

/* Phase 4. A proof at the leaf goes up the path too, as far as it decides the nodes. A playout that
 * the limits cut short has no result. */
ALWAYS_INLINE void backpropagate(SearchTree *tree, const Policy *policy, float result) {
    for (int ply = 1; tree->is_shared && ply <= tree->in_tree; ply++)
        __atomic_fetch_sub(&tree->path[ply]->virtual_losses, 1, __ATOMIC_RELAXED);
    if (search_is_stopped(&tree->search)) return;

    for (int ply = 0; ply <= tree->in_tree; ply++) {
        Node *node = tree->path[ply];
        const float own_result =
            ply ? for_mover(&tree->line[ply - 1], result) : 1 - for_mover(tree->line, result);
        const uint32_t visits = 1 + shared_add(&node->visits, 1, tree->is_shared);
        const float mean = shared_read_float(&node->mean);
        shared_write_float(&node->mean, mean + (own_result - mean) / (float)visits);
    }
    if (policy->update) policy->update(tree, result);
    for (int ply = tree->in_tree - 1; ply >= 0 && outcome_of(tree->path[ply + 1]) != UNPROVED;
         ply--)
        prove_by_children(tree, ply);
}

/* With batches, the nodes near the root pass less often from one core's cache to another's. They
 * grow with the tree, so that the playouts under way are a small share of those that it knows. */
static inline int batch_size(const TreeMemory *kept) {
    enum { VISITS_FOR_EACH = 32 };
    const int affordable =
        (int)(SHARED_READ(kept->nodes->visits) / VISITS_FOR_EACH) / kept->threads;
    return score_min(score_max(affordable, 1), kept->batch);
}

/* One thread's playouts, until the allowance is spent or the root is proved. */
ALWAYS_INLINE void tree_grow(TreeMemory *kept, const Policy *policy) {
    SearchTree *batch = &kept->views[(ptrdiff_t)omp_get_thread_num() * kept->batch];
    int64_t drawn = 0;
    for (bool may_go_on = true; may_go_on && outcome_of(kept->nodes) == UNPROVED;) {
        const int size = batch->is_shared ? batch_size(kept) : 1;
        for (int ply = 0; batch->is_shared && ply < KEPT_CHOICES; ply++)
            batch->choices[ply].node = NULL;
        float results[LARGEST_BATCH];
        int count = 0;
        for (; count < size; count++) {
            may_go_on = allowance_draw(&kept->allowance, &batch[count].search.meter, &drawn);
            if (!may_go_on) break;
            results[count] = play_out(&batch[count], policy);
        }
        for (int i = 0; i < count; i++)
            backpropagate(&batch[i], policy, results[i]);
    }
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

ALWAYS_INLINE TreeMemory *tree_begin(const SearchRequest *request, const Policy *policy) {
    TreeMemory *kept = request->memory;
    allowance_open(&kept->allowance, request, request->options[OPTION_PLAYOUTS], MOST_VISITS);
    tree_take_root(kept, request);
    for (int i = 0; i < kept->threads * kept->batch; i++) {
        SearchTree *view = &kept->views[i];
        view->search = (Search){.meter = {.budget = &kept->allowance.budget},
                                .request = request,
                                .rules = request->rules,
                                .evaluation = request->evaluation};
        view->random = playout_random(request, request->options[OPTION_SEED], i);
        view->line[0] = *request->state;
        view->path[0] = kept->nodes;
        view->in_tree = 0;
        view->plies = 0;
        view->nodes = kept->nodes;
        view->supply = &kept->supply;
        view->choices = kept->choices[i / kept->batch];
        view->is_shared = kept->threads > 1;
        tree_set_numbers(view, request->options);
    }

    SearchTree *tree = kept->views;
    if (expand(tree, policy))
        tree->search.meter.next_poll = 1; /* a new tree gets a playout, whatever the limits */
    else
        prove_by_children(tree, 0);
    return kept;
}

static inline SearchResult tree_end(TreeMemory *kept) {
    SearchTree *tree = kept->views;
    for (int i = 1; i < kept->threads * kept->batch; i++)
        meter_merge(&tree->search.meter, &kept->views[i].search.meter);
    const Node *best = best_child(tree, tree->nodes);
    tree_note_next_roots(kept, best);
    SearchResult result = tree_result(tree, best);
    result.timed_out = allowance_timed_out(&kept->allowance);
    return result;
}

/* SearchResult tree_search(const SearchRequest *request, const Policy *policy). In a function, the
 * threads would get the policy as a pointer, and could not inline it. */
#define tree_search(request, ...)                                                                  \
    __extension__({                                                                                \
        TreeMemory *tree_memory = tree_begin(request, __VA_ARGS__);                                \
        _Pragma("omp parallel num_threads(tree_memory->threads)")                                  \
            tree_grow(tree_memory, __VA_ARGS__);                                                   \
        tree_end(tree_memory);                                                                     \
    })
