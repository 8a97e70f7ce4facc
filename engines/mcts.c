/* Monte Carlo tree search (UCT): no evaluation, only the results of random games.
 *
 * Each playout walks down the tree by the upper confidence bound, adds a node's children, plays on
 * at random, and credits the result to the moves on its path. Every position that a playout enters
 * counts as a node, and its last as a leaf. */
#include <math.h>
#include <stdlib.h>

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

enum { PLAYOUTS_WITHOUT_LIMIT = 10000 };

typedef struct {
    uint32_t visits, half_points; /* for the player who moved here */
    uint32_t first_child;
    uint16_t child_count, move;
} Node;

typedef struct {
    State line[LONGEST_PLAYOUT + 1];
    Node *path[LONGEST_PLAYOUT + 1];
    uint32_t count, capacity;
    Node nodes[];
} SearchTree;

/* The children are shuffled, so that the order of first visits favours no move. */
static void expand(SearchTree *tree, Node *node, const Rules *rules, const State *state,
                   Random *random) {
    Move moves[GAME_MAX_MOVES];
    const int count = game_list_moves(rules, state, moves);
    if (tree->count + (uint32_t)count > tree->capacity) return;
    Node *children = &tree->nodes[tree->count];
    for (int i = 0; i < count; i++) {
        const int place = random_below(random, i + 1);
        if (place < i) children[i] = children[place];
        children[place] = (Node){.move = (uint16_t)moves[i]};
    }
    node->first_child = tree->count;
    node->child_count = (uint16_t)count;
    tree->count += (uint32_t)count;
}

static Node *most_promising_child(SearchTree *tree, const Node *node, double exploration) {
    Node *children = &tree->nodes[node->first_child], *best = children;
    const double spread = exploration * sqrt(log(node->visits));
    double highest = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        if (!child->visits) return child;
        const double bound =
            child->half_points / (2.0 * child->visits) + spread / sqrt(child->visits);
        best = bound > highest ? child : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

/* Walks down the tree as far as it goes, and returns that ply. */
static int descend(SearchTree *tree, const Rules *rules, double exploration, Random *random) {
    for (int ply = 0;; ply++) {
        Node *node = tree->path[ply];
        const State *state = &tree->line[ply];
        if (!node->child_count && node->visits && ply < LONGEST_PLAYOUT &&
            !(ply && game_finished(rules, state, ply, &(Score){0})))
            expand(tree, node, rules, state, random);
        if (!node->child_count) return ply;
        tree->path[ply + 1] = most_promising_child(tree, node, exploration);
        game_play(rules, state, tree->path[ply + 1]->move, &tree->line[ply + 1]);
    }
}

static void play_out(SearchTree *tree, const Rules *rules, double exploration, Random *random,
                     Counters *counters) {
    const int in_tree = descend(tree, rules, exploration, random);
    int ply = in_tree;
    Score score;
    for (; !game_finished(rules, &tree->line[ply], ply, &score); ply++) {
        const State *state = &tree->line[ply];
        if (ply == LONGEST_PLAYOUT) {
            score = game_evaluate(rules, state);
            break;
        }
        game_play(rules, state, game_random_move(rules, state, random), &tree->line[ply + 1]);
    }
    counters->interior += (uint64_t)ply;
    counters->leaves++;

    const uint32_t half_points = score > 0 ? 2 : score == 0;
    tree->path[0]->visits++;
    for (int i = 1; i <= in_tree; i++) {
        tree->path[i]->visits++;
        tree->path[i]->half_points += game_mover(&tree->line[i - 1]) == game_mover(&tree->line[ply])
                                          ? half_points
                                          : 2 - half_points;
    }
}

static SearchResult search(const SearchRequest *request) {
    SearchTree *tree = request->memory;
    tree->line[0] = *request->state;
    tree->path[0] = tree->nodes;
    tree->nodes[0] = (Node){.visits = 1}; /* so that the first playout expands it */
    tree->count = 1;

    const uint64_t own_limit = (uint64_t)request->options[PLAYOUTS];
    SearchRequest limited = *request;
    if (own_limit) limited.limits = (Limits){0};
    const bool has_limit = limited.limits.nodes || limited.limits.seconds > 0;
    const uint64_t playouts = own_limit   ? own_limit
                              : has_limit ? INT32_MAX
                                          : PLAYOUTS_WITHOUT_LIMIT;
    Budget budget;
    budget_open(&budget, &limited);
    Meter meter = {.budget = &budget};
    Random random = {hash_pair(request->seed, (uint64_t)request->options[SEED])};
    do
        play_out(tree, game_rules(request->rules), (double)request->options[EXPLORATION] / 100,
                 &random, &meter.counters);
    while (meter.counters.leaves < playouts && !meter_must_stop(&meter));

    const Node *children = &tree->nodes[1], *best = children;
    for (const Node *child = children; child < children + tree->nodes[0].child_count; child++)
        if (child->visits != best->visits ? child->visits > best->visits
                                          : child->half_points > best->half_points)
            best = child;
    return (SearchResult){.move = best->move,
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
