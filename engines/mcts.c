/* Monte Carlo tree search (UCT): no evaluation, only the results of random games.
 *
 * Each playout has four phases:
 *
 *   1. Select: walk down the tree to a leaf, by the upper confidence bound.
 *   2. Expand: if the leaf has had a visit, give it children, and select one of them.
 *   3. Simulate: play on at random to the end of the game.
 *   4. Backpropagate: credit the result to the moves on the path.
 *
 * Threads share one tree. A visit is counted on the way down and its points on the way back, so
 * until then it is a virtual loss, which sends the other threads elsewhere.
 *
 * Dice are rolled wherever they fall due, in the tree and below it. Every position that a playout
 * enters counts as a node, and its last as a leaf. */
#include <math.h>
#include <omp.h>
#include <stdlib.h>

#include "engines/support/parallel.h"
#include "engines/support/playouts.h"
#include "engines/support/shared.h"
#include "engines/support/uct_node.h"

enum { PLAYOUTS, EXPLORATION, MEMORY, SEED, THREADS };
static const Option OPTIONS[] = {
    [PLAYOUTS] = PLAYOUTS_OPTION,
    [EXPLORATION] = {"exploration", 100, 0, 10000, "UCT's constant, in hundredths", NULL},
    [MEMORY] = {"memory", 16, 1, 16384, "the tree's size in MB; once full, it stops growing", NULL,
                OPTION_IS_MEGABYTES},
    [SEED] = {"seed", 0, 0, UINT32_MAX, "mixed with the run's seed", NULL},
    [THREADS] = THREADS_OPTION(1),
    {0},
};

/* A playout that lasts this long is judged by the sign of the evaluation. */
enum { LONGEST_PLAYOUT = 200 };

typedef struct {
    State line[LONGEST_PLAYOUT + 1]; /* its positions */
    Node *path[LONGEST_PLAYOUT + 1]; /* the nodes of those that are in the tree */
    Random random;
} Playout;

typedef struct {
    Node *nodes;       /* the first is the root */
    Playout *playouts; /* one for each thread */
    double exploration;
    int threads;
    LogTable logs;
    NodeSupply supply; /* written often, so far from what is read often */
} SearchTree;

/* A child that has had no visit, or else the one with the highest upper confidence bound. */
ALWAYS_INLINE Node *select_child(const SearchTree *tree, Node *children, int count,
                                 uint32_t visits) {
    Node *favourite = clear_favourite(&tree->logs, children, count, visits, tree->exploration);
    if (favourite) return favourite; /* the same choice, found sooner */

    const double bonus = tree->exploration * sqrt(log(visits));
    Node *best = children;
    double highest = -1;
    for (Node *child = children; child < children + count; child++) {
        const uint32_t tries = SHARED_READ(child->visits);
        if (!tries) return child;
        const double mean = SHARED_READ(child->half_points) / (2.0 * tries);
        const double bound = mean + bonus / sqrt(tries);
        best = bound > highest ? child : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

static Node *sample_roll(Node *children, const Rules *rules, const State *state, Random *random) {
    const Move roll = game_random_roll(rules, state, random);
    while (children->move != roll)
        children++;
    return children;
}

/* Gives the number of the leaf's children, which is 0 if it stays a leaf. */
static int expand(SearchTree *tree, Playout *playout, const Rules *rules, int ply) {
    Node *leaf = playout->path[ply];
    const State *state = &playout->line[ply];
    if (ply == LONGEST_PLAYOUT) return 0;
    if (ply > 0 && game_finished(rules, state, ply, &(Score){0})) return 0;
    Move moves[GAME_MAX_MOVES];
    const int count = game_list_moves(rules, state, moves);
    if (!supply_children(&tree->supply, &leaf->first_child, (uint32_t)count, tree->threads > 1))
        return 0;

    /* The children are shuffled, so that the order of first visits favours no move. */
    Node *children = &tree->nodes[SHARED_READ(leaf->first_child)];
    for (int i = 0; i < count; i++) {
        const int place = random_below(&playout->random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    SHARED_PUBLISH(leaf->child_count, (uint16_t)count);
    return count;
}

/* Phases 1 and 2. Returns the ply of the path's last node. */
ALWAYS_INLINE int select_and_expand(SearchTree *tree, Playout *playout, const Rules *rules) {
    Node *node = tree->nodes;
    for (int ply = 0;; ply++) {
        playout->path[ply] = node;
        const uint32_t visits = shared_add(&node->visits, 1, tree->threads > 1);
        if (!visits) return ply; /* even if another thread has expanded it since */
        int count = SHARED_READ_PUBLISHED(node->child_count);
        if (!count) count = expand(tree, playout, rules, ply);
        if (!count) return ply;

        const State *state = &playout->line[ply];
        Node *children = &tree->nodes[SHARED_READ(node->first_child)];
        node = game_awaits_roll(state) ? sample_roll(children, rules, state, &playout->random)
                                       : select_child(tree, children, count, visits);
        game_play(rules, state, node->move, &playout->line[ply + 1]);
    }
}

/* Plays on from `ply`, and returns the ply at which it ends. `score` is for the mover there. */
ALWAYS_INLINE int simulate(Playout *playout, const Rules *rules, int ply, Score *score) {
    Random random = playout->random;
    for (State *state = &playout->line[ply]; !game_finished(rules, state, ply, score); ply++) {
        if (ply == LONGEST_PLAYOUT) {
            *score = game_evaluate(rules, state);
            break;
        }
        const Move move = game_awaits_roll(state) ? game_random_roll(rules, state, &random)
                                                  : game_random_move(rules, state, &random);
        game_play(rules, state, move, state + 1);
        state++;
    }
    playout->random = random;
    return ply;
}

/* `score` is for the mover at `end`. */
ALWAYS_INLINE void backpropagate(const SearchTree *tree, const Playout *playout, int leaf_ply,
                                 const State *end, Score score) {
    const uint32_t half_points = (uint32_t)(1 + score_sign(score));
    for (int ply = 1; ply <= leaf_ply; ply++) {
        const bool is_same_side = game_mover(&playout->line[ply - 1]) == game_mover(end);
        shared_add(&playout->path[ply]->half_points, is_same_side ? half_points : 2 - half_points,
                   tree->threads > 1);
    }
}

static void run_playout(SearchTree *tree, Playout *playout, const Rules *rules,
                        Counters *counters) {
    rules = game_rules(rules);
    const int leaf_ply = select_and_expand(tree, playout, rules);
    Score score;
    const int last_ply = simulate(playout, rules, leaf_ply, &score);
    backpropagate(tree, playout, leaf_ply, &playout->line[last_ply], score);

    counters->interior += (uint64_t)last_ply;
    counters->leaves++;
}

/* The root's most visited move, and among equals the one with the most points. */
static Move best_move(const SearchTree *tree) {
    const Node *children = &tree->nodes[1];
    const Node *best = children;
    for (const Node *child = children; child < children + tree->nodes[0].child_count; child++) {
        const bool wins_tie =
            child->visits == best->visits && child->half_points > best->half_points;
        if (child->visits > best->visits || wins_tie) best = child;
    }
    return best->move;
}

static void plant(SearchTree *tree, const SearchRequest *request) {
    for (int thread = 0; thread < tree->threads; thread++) {
        Playout *playout = &tree->playouts[thread];
        playout->line[0] = *request->state;
        playout->path[0] = tree->nodes;
        playout->random = playout_random(request, request->options[SEED], thread);
    }
    tree->exploration = (double)request->options[EXPLORATION] / 100;
    tree->nodes[0] = (Node){.visits = 1}; /* so that the first playout goes on from it */
    tree->supply.count = 1;
    expand(tree, tree->playouts, game_rules(request->rules), 0);
}

static SearchResult search(const SearchRequest *request) {
    SearchTree *tree = request->memory;
    Allowance allowance;
    allowance_open(&allowance, request, request->options[PLAYOUTS], INT32_MAX);
    plant(tree, request);

    Counters counters = {0};
#pragma omp parallel num_threads(tree->threads)
    {
        Playout *playout = &tree->playouts[omp_get_thread_num()];
        Meter meter = {.budget = &allowance.budget, .next_poll = 1}; /* after its first playout */
        for (int64_t drawn = 0; allowance_draw(&allowance, &meter, &drawn);)
            run_playout(tree, playout, request->rules, &meter.counters);
#pragma omp critical(root)
        counters_add(&counters, &meter.counters);
    }
    return (SearchResult){.move = best_move(tree),
                          .timed_out = allowance_timed_out(&allowance),
                          .counters = counters};
}

static void reset(void *memory) { threads_warm_up(((const SearchTree *)memory)->threads); }

static void destroy(void *memory) {
    SearchTree *tree = memory;
    free(tree->nodes);
    free(tree->playouts);
    free(tree);
}

/* `memory=` also covers one playout. */
static bool create(const int64_t *options, void **memory, Error *error) {
    SearchTree *tree = aligned_alloc(_Alignof(SearchTree), sizeof *tree);
    *memory = tree;
    if (!tree) return error_fail(error, "out of memory");

    const uint64_t size = (uint64_t)options[MEMORY] << 20;
    const size_t threads = (size_t)options[THREADS];
    *tree = (SearchTree){.nodes = size == (size_t)size ? malloc((size_t)size) : NULL,
                         .playouts = aligned_alloc(_Alignof(Playout), threads * sizeof(Playout)),
                         .threads = (int)threads,
                         .supply.capacity = (uint32_t)((size - sizeof(Playout)) / sizeof(Node))};
    if (!tree->nodes || !tree->playouts)
        return error_fail(error, "not enough memory for memory=%lld", (long long)options[MEMORY]);
    log_table_fill(&tree->logs);
    reset(tree);
    return true;
}

const Engine ENGINE = {
    .name = "mcts",
    .summary = "Monte Carlo tree search (UCT), from random games alone",
    .options = OPTIONS,
    .rank = 11,
    .only_plays = true,
    .search = search,
    .serial_equal = equals_itself,
    .create = create,
    .reset = reset,
    .destroy = destroy,
};
