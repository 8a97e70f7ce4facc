/* Monte Carlo tree search (UCT): no evaluation, only the results of random games.
 *
 * Each playout has four phases:
 *
 *   1. Select: walk down the tree to a leaf, by the upper confidence bound.
 *   2. Expand: if the leaf has had a visit, give it children, and select one of them.
 *   3. Simulate: play on at random to the end of the game.
 *   4. Backpropagate: credit the result to the moves on the path.
 *
 * Dice are rolled wherever they fall due, in the tree and below it. Every position that a playout
 * enters counts as a node, and its last as a leaf. */
#include <math.h>
#include <stdlib.h>

#include "engines/support/fallbacks.h"
#include "engines/support/node.h"

enum { PLAYOUTS, EXPLORATION, MEMORY, SEED };
static const Option OPTIONS[] = {
    [PLAYOUTS] = {"playouts", 0, 0, INT32_MAX, "for each move, in place of any other limit", NULL,
                  OPTION_IS_PLAYOUTS},
    [EXPLORATION] = {"exploration", 100, 0, 10000, "UCT's constant, in hundredths", NULL},
    [MEMORY] = {"memory", 16, 1, 16384, "the tree's size in MB; once full, it stops growing", NULL,
                OPTION_IS_MEGABYTES},
    [SEED] = {"seed", 0, 0, UINT32_MAX, "mixed with the run's seed", NULL},
    {0},
};

/* A playout that lasts this long is judged by the sign of the evaluation. */
enum { LONGEST_PLAYOUT = 200 };

typedef struct {
    uint32_t visits, half_points; /* for the player who moved here */
    uint32_t first_child;
    uint16_t child_count, move;
} Node;

typedef struct {
    State line[LONGEST_PLAYOUT + 1]; /* the playout's positions */
    Node *path[LONGEST_PLAYOUT + 1]; /* the nodes of those that are in the tree */
    uint32_t count, capacity;
    Node nodes[]; /* the first is the root */
} SearchTree;

/* A child that has had no visit, or else the one with the highest upper confidence bound. */
static Node *select_child(SearchTree *tree, const Node *node, double exploration) {
    Node *children = &tree->nodes[node->first_child];
    Node *best = children;
    const double bonus = exploration * sqrt(log(node->visits));
    double highest = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        if (!child->visits) return child;
        const double mean = child->half_points / (2.0 * child->visits);
        const double bound = mean + bonus / sqrt(child->visits);
        best = bound > highest ? child : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

static Node *sample_roll(SearchTree *tree, const Rules *rules, int ply, Random *random) {
    const Move roll = game_random_roll(rules, &tree->line[ply], random);
    Node *child = &tree->nodes[tree->path[ply]->first_child];
    while (child->move != roll)
        child++;
    return child;
}

/* Extends the path from `ply` to a node without children, and returns that node's ply. */
ALWAYS_INLINE int select_leaf(SearchTree *tree, const Rules *rules, double exploration, int ply,
                              Random *random) {
    for (; tree->path[ply]->child_count; ply++) {
        tree->path[ply + 1] = game_awaits_roll(&tree->line[ply])
                                  ? sample_roll(tree, rules, ply, random)
                                  : select_child(tree, tree->path[ply], exploration);
        game_play(rules, &tree->line[ply], tree->path[ply + 1]->move, &tree->line[ply + 1]);
    }
    return ply;
}

/* False if the leaf at `ply` stays a leaf. */
static bool expand(SearchTree *tree, const Rules *rules, int ply, Random *random) {
    Node *leaf = tree->path[ply];
    const State *state = &tree->line[ply];
    if (!leaf->visits || ply == LONGEST_PLAYOUT) return false;
    if (ply > 0 && game_finished(rules, state, ply, &(Score){0})) return false;
    Move moves[GAME_MAX_MOVES];
    const int count = game_list_moves(rules, state, moves);
    if (tree->count + (uint32_t)count > tree->capacity) return false;

    /* The children are shuffled, so that the order of first visits favours no move. */
    Node *children = &tree->nodes[tree->count];
    for (int i = 0; i < count; i++) {
        const int place = random_below(random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    leaf->first_child = tree->count;
    leaf->child_count = (uint16_t)count;
    tree->count += (uint32_t)count;
    return true;
}

/* Plays on from `ply`, and returns the ply at which it ends. `score` is for the mover there. */
static int simulate(SearchTree *tree, const Rules *rules, int ply, Random *random, Score *score) {
    for (; !game_finished(rules, &tree->line[ply], ply, score); ply++) {
        const State *state = &tree->line[ply];
        if (ply == LONGEST_PLAYOUT) {
            *score = game_evaluate(rules, state);
            break;
        }
        const Move move = game_awaits_roll(state) ? game_random_roll(rules, state, random)
                                                  : game_random_move(rules, state, random);
        game_play(rules, state, move, &tree->line[ply + 1]);
    }
    return ply;
}

/* `score` is for the mover at `end`. */
static void backpropagate(SearchTree *tree, int leaf_ply, const State *end, Score score) {
    const uint32_t half_points = score > 0 ? 2 : score == 0;
    tree->path[0]->visits++;
    for (int ply = 1; ply <= leaf_ply; ply++) {
        Node *node = tree->path[ply];
        node->visits++;
        const bool is_same_side = game_mover(&tree->line[ply - 1]) == game_mover(end);
        node->half_points += is_same_side ? half_points : 2 - half_points;
    }
}

static void run_playout(SearchTree *tree, const Rules *rules, double exploration, Random *random,
                        Counters *counters) {
    int leaf_ply = 0;
    do
        leaf_ply = select_leaf(tree, rules, exploration, leaf_ply, random);
    while (expand(tree, rules, leaf_ply, random));
    Score score;
    const int last_ply = simulate(tree, rules, leaf_ply, random, &score);
    backpropagate(tree, leaf_ply, &tree->line[last_ply], score);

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

static SearchResult search(const SearchRequest *request) {
    SearchTree *tree = request->memory;
    tree->line[0] = *request->state;
    tree->path[0] = tree->nodes;
    tree->nodes[0] = (Node){.visits = 1}; /* so that the first playout expands it */
    tree->count = 1;

    SearchRequest limited = *request;
    uint64_t playouts = (uint64_t)request->options[PLAYOUTS];
    if (playouts) limited.limits = (Limits){0};
    const bool has_limit = limited.limits.nodes || limited.limits.seconds > 0;
    if (!playouts) playouts = has_limit ? INT32_MAX : FALLBACK_PLAYOUTS;
    Budget budget;
    budget_open(&budget, &limited);
    Meter meter = {.budget = &budget};

    const double exploration = (double)request->options[EXPLORATION] / 100;
    Random random = {hash_pair(request->seed, (uint64_t)request->options[SEED])};
    do
        run_playout(tree, game_rules(request->rules), exploration, &random, &meter.counters);
    while (meter.counters.leaves < playouts && !meter_must_stop(&meter));

    return (SearchResult){.move = best_move(tree),
                          .timed_out = !has_limit && meter.is_stopped,
                          .counters = meter.counters};
}

static bool create(const int64_t *options, void **memory, Error *error) {
    const uint64_t size = (uint64_t)options[MEMORY] << 20;
    SearchTree *tree =
        size == (size_t)size ? aligned_alloc(_Alignof(SearchTree), (size_t)size) : NULL;
    if (!tree)
        return error_fail(error, "not enough memory for memory=%lld", (long long)options[MEMORY]);
    tree->capacity = (uint32_t)((size - sizeof *tree) / sizeof(Node));
    *memory = tree;
    return true;
}

const Engine ENGINE = {
    .name = "mcts",
    .summary = "Monte Carlo tree search (UCT), from random games alone",
    .options = OPTIONS,
    .rank = 11,
    .only_plays = true,
    .search = search,
    .create = create,
    .destroy = free,
};
