/* The tree of a Monte Carlo search, its options, and the playouts that are under way in it. */
#pragma once

#include <stdlib.h>

#include "engines/support/parallel.h"
#include "engines/support/playouts.h"
#include "engines/support/shared.h"

/* An engine with such a tree lists these first among its options. With THREADS_OPTION among the
 * others, it searches on that many threads. */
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
    [OPTION_PLAYOUTS] = PLAYOUTS_OPTION,                                                           \
    [OPTION_MEMORY] = {"memory",                                                                   \
                       64,                                                                         \
                       1,                                                                          \
                       2048,                                                                       \
                       "the tree's size in MB; once full, it stops growing",                       \
                       NULL,                                                                       \
                       OPTION_IS_MEGABYTES},                                                       \
    [OPTION_SEED] = {"seed", 0, 0, UINT32_MAX, "mixed with the run's seed", NULL}

enum { LONGEST_LINE = 300 };

/* In this order, so that `outcome - DRAWN` is the sign of a score. */
typedef enum { UNPROVED, LOST, DRAWN, WON } Outcome;

/* All of it is from the side of the player who moved here. */
typedef struct {
    uint32_t visits, first_child;
    float mean; /* of its results, from 0 to 1 */
    /* An engine keeps one of these. Either ranks the moves that have had no visit. */
    union {
        float prior;      /* PUCT's: how likely the move is to be the best */
        float amaf_value; /* RAVE's: its mean result wherever it was played, all moves as first */
    };
    float amaf_visits;
    uint16_t child_count, move;
    uint8_t outcome;
    bool is_chance;         /* its children are rolls */
    uint8_t plies;          /* until that outcome */
    uint8_t virtual_losses; /* the playouts that are under way below it, if there are threads */
} Node;

/* What a thread last chose at one ply. The deeper plies share the last of them. */
enum { KEPT_CHOICES = 8 };
typedef struct {
    _Alignas(64) const Node *node;
    int child;
    float scores[GAME_MAX_MOVES];
} Choice;

/* The tree as one playout sees it. */
typedef struct {
    _Alignas(64) Search search; /* a cache line apart from another thread's */
    Random random;

    /* The playout: its positions and moves, and the nodes of those that are in the tree. */
    State line[LONGEST_LINE + 1];
    Move moves[LONGEST_LINE];
    Node *path[LONGEST_LINE + 1];
    int in_tree, plies; /* the length of the path, and of the line */

    Node *nodes; /* the first is the root */
    NodeSupply *supply;
    Choice *choices; /* its thread's */
    bool is_shared;
    float numbers[MAX_OPTIONS]; /* see tree_number */
} SearchTree;

/* The most playouts that each of several threads runs before it backpropagates them. */
enum { LARGEST_BATCH = 8 };

/* The engine's memory. */
typedef struct {
    Allowance allowance;
    _Alignas(64) NodeSupply supply;

    _Alignas(64) Node *room; /* two halves, of which the tree is in one */
    Node *nodes;

    /* Where the next search may begin: after the chosen move, or after a reply to it. */
    uint64_t next_keys[1 + GAME_MAX_MOVES];
    const Node *next_roots[1 + GAME_MAX_MOVES];
    int next_count;

    int threads, batch;
    Choice (*choices)[KEPT_CHOICES]; /* for each thread */
    SearchTree views[];              /* a batch for each thread */
} TreeMemory;

static inline void tree_reset(void *memory) {
    TreeMemory *kept = memory;
    kept->next_count = 0;
    threads_warm_up(kept->threads);
}

static inline void tree_destroy(void *memory) {
    TreeMemory *kept = memory;
    free(kept->room);
    free(kept->choices);
    free(kept);
}

/* The part of `memory=` that is set aside for one playout and the next roots. It decides when the
 * tree is full, so stored results would not repeat with another. */
static inline size_t tree_set_aside(void) {
    enum { POINTER = 8, NEXT_ROOT = 16, SEARCH = 208 }; /* in bytes, the same on every system */
    const size_t unit = _Alignof(State) > POINTER ? _Alignof(State) : POINTER;
    const size_t line =
        (LONGEST_LINE + 1) * (sizeof(State) + POINTER) + LONGEST_LINE * sizeof(Move);
    const size_t rest = SEARCH + NEXT_ROOT * (size_t)(1 + GAME_MAX_MOVES);
    return (line + rest + unit - 1) / unit * unit;
}

static inline bool tree_create(const int64_t *options, void **memory, Error *error) {
    const int threads = engine_threads(options);
    /* So that a node's byte can count the playouts that other threads have under way. */
    const int batch = threads > 1 ? score_max(1, score_min(LARGEST_BATCH, UINT8_MAX / threads)) : 1;
    const size_t views = (size_t)threads * (size_t)batch * sizeof(SearchTree);
    TreeMemory *kept = aligned_alloc(_Alignof(TreeMemory), sizeof *kept + views);
    *memory = kept;
    if (!kept) return error_fail(error, "out of memory");

    const size_t size = (size_t)options[OPTION_MEMORY] << 20;
    kept->room = malloc(size);
    kept->choices = aligned_alloc(_Alignof(Choice), (size_t)threads * sizeof *kept->choices);
    if (!kept->room || !kept->choices)
        return error_fail(error, "not enough memory for memory=%lld",
                          (long long)options[OPTION_MEMORY]);
    kept->supply.capacity = (uint32_t)((size - tree_set_aside()) / sizeof(Node) / 2);
    kept->nodes = kept->room;
    kept->threads = threads;
    kept->batch = batch;
    tree_reset(kept);
    return true;
}

#define TREE_FUNCTIONS .create = tree_create, .reset = tree_reset, .destroy = tree_destroy

static inline int64_t tree_option(const SearchTree *tree, int index) {
    return tree->search.request->options[index];
}

/* An option as a float, ready for use in a loop: 0.6 for a decimal option of 0.6. */
static inline float tree_number(const SearchTree *tree, int index) { return tree->numbers[index]; }

static inline void tree_set_numbers(SearchTree *tree, const int64_t *options) {
    for (int i = 0; ENGINE.options[i].name; i++) {
        const float unit = option_is_decimal(&ENGINE.options[i]) ? OPTION_UNIT : 1;
        tree->numbers[i] = (float)options[i] / unit;
    }
}

static inline Node *children_of(const SearchTree *tree, const Node *node) {
    return &tree->nodes[SHARED_READ(node->first_child)];
}

/* A copy of a node that other threads may be changing. Its virtual losses count as visits. */
ALWAYS_INLINE Node node_seen(const Node *node) {
    Node seen = {.outcome = SHARED_READ_PUBLISHED(node->outcome)};
    seen.plies = SHARED_READ(node->plies);
    seen.move = node->move;
    seen.prior = shared_read_float(&node->prior);
    seen.amaf_visits = shared_read_float(&node->amaf_visits);
    seen.mean = shared_read_float(&node->mean);
    seen.visits = SHARED_READ(node->visits);
    const uint32_t losses = SHARED_READ(node->virtual_losses);
    if (UNLIKELY(losses)) {
        seen.mean *= (float)seen.visits / (float)(seen.visits + losses);
        seen.visits += losses;
    }
    return seen;
}

ALWAYS_INLINE bool is_chance(const Node *node) { return MAY_HAVE_CHANCE && node->is_chance; }

/* A proved win before all else, the quickest first; a proved loss after, the slowest first. Between
 * them, the most visits, and among equals the best mean. */
static inline int64_t merit_of(const Node *child) {
    const int64_t proved = (int64_t)1 << 50;
    if (child->outcome == WON) return proved - child->plies;
    if (child->outcome == LOST) return child->plies - proved;
    const float tie_break = child->visits ? child->mean : child->prior;
    return (int64_t)child->visits * 1024 + (int)(1023 * tie_break);
}

/* The move to play, were the search to end now. No other thread may be searching. */
static inline const Node *best_child(const SearchTree *tree, const Node *node) {
    const Node *children = children_of(tree, node);
    const Node *best = children;
    for (const Node *child = children; child < children + node->child_count; child++)
        if (merit_of(child) > merit_of(best)) best = child;
    return best;
}

/* A result is 1 for a win, 0.5 for a draw and 0 for a loss. */
static inline float result_of(Score score) { return score > 0 ? 1.0F : score < 0 ? 0.0F : 0.5F; }

/* Turns mover 0's result into that of the state's mover, or back. */
static inline float for_mover(const State *state, float result) {
    return game_mover(state) ? 1 - result : result;
}

/* The root counts as reached by the other side. */
static inline bool turn_passed_to(const SearchTree *tree, int ply) {
    return !ply || game_side_changed(&tree->line[ply - 1], &tree->line[ply]);
}

/* Adds a move to the line. */
NEVER_INLINE void tree_play(SearchTree *tree, Move move) {
    game_play(search_rules(&tree->search), &tree->line[tree->plies], move,
              &tree->line[tree->plies + 1]);
    tree->moves[tree->plies++] = move;
    tree->search.meter.counters.interior++;
}

static inline Move tree_roll(SearchTree *tree) {
    return game_random_roll(search_rules(&tree->search), &tree->line[tree->plies], &tree->random);
}

/* True, with the mover's score, if the game ends where the line does. */
NEVER_INLINE bool line_has_ended(const SearchTree *tree, Score *score) {
    return tree->plies &&
           game_finished(search_rules(&tree->search), &tree->line[tree->plies], tree->plies, score);
}
