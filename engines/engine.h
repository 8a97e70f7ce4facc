/* The engine contract. engines/NAME.c defines one Engine, called ENGINE, and is compiled once per
 * game. It knows the game only through games/game.h. */
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "base/option.h"
#include "games/types.h"

/* Zero means no limit. With none at all, the search goes to the end of the game. */
typedef struct {
    int depth;
    uint64_t nodes;
    double seconds;
} Limits;

typedef struct {
    uint64_t interior, leaves; /* together, the nodes */
    uint64_t evaluations,
        table_guesses;   /* values that are only guesses: made, and read from the table */
    uint64_t table_hits; /* nodes that the table settled */
    uint64_t researches; /* searches made again with another window */
    uint64_t cuts[2];    /* by the first move tried, and by a later one */
} Counters;

static inline uint64_t counters_nodes(const Counters *counters) {
    return counters->interior + counters->leaves;
}

static inline uint64_t counters_guesses(const Counters *counters) {
    return counters->evaluations + counters->table_guesses;
}

static inline void counters_add(Counters *total, const Counters *part) {
    total->interior += part->interior;
    total->leaves += part->leaves;
    total->evaluations += part->evaluations;
    total->table_guesses += part->table_guesses;
    total->table_hits += part->table_hits;
    total->researches += part->researches;
    total->cuts[0] += part->cuts[0];
    total->cuts[1] += part->cuts[1];
}

/* The options that the harness reads too. */
#define THREADS_OPTION(fallback)                                                                   \
    { "threads", fallback, 1, MAX_THREADS, "threads to search with", NULL, OPTION_IS_THREADS }
#define QUIESCE_OPTION                                                                             \
    {                                                                                              \
        "quiesce", 0, 0, 1, "play out captures at the horizon, in games that have them", NULL,     \
            OPTION_IS_QUIESCENCE                                                                   \
    }

enum { EVAL_DEFAULT, EVAL_NONE, EVAL_PATTERNS };
static const char *const EVAL_WORDS[] = {"default", "none", "patterns"};
#define EVAL_OPTION                                                                                \
    {                                                                                              \
        "eval", EVAL_DEFAULT, EVAL_DEFAULT, EVAL_PATTERNS,                                         \
            "default, none, patterns (trained; only for Othello), or your own .py or .c file",     \
            EVAL_WORDS, OPTION_IS_EVALUATION                                                       \
    }

typedef struct {
    Move move;
    Score value;
    double number; /* what users see, if that is not `value` itself; else 0 */
    bool has_value;
    bool is_complete; /* the value rests on no evaluation */
    bool timed_out;
    bool lacks_cuts;          /* the counters do not have them */
    bool proves_only_outcome; /* a decided value may have the wrong distance or margin */
    bool hides_guesses;       /* set by the harness: it caught the engine not counting them */
    int depth;                /* of the last finished iteration; 0 if no depth bounded the search */
    Counters counters;
} SearchResult;

/* The value as users see it. */
static inline double result_number(const SearchResult *result) {
    return result->number != 0 ? result->number : result->value;
}

/* A win outranks any number. */
static inline bool result_is_better(const SearchResult *a, const SearchResult *b) {
    return a->value != b->value ? a->value > b->value : result_number(a) > result_number(b);
}

/* Someone who waits for a search. Each member may be NULL. A search that is stopped keeps its last
 * iteration under a node or time limit, and has otherwise timed out. */
typedef struct {
    const atomic_bool *stop; /* once it is set, the search ends as if its time were spent */
    void (*after_iteration)(void *context, const SearchResult *so_far);
    void *context;
} Listener;

/* Someone who follows a search node by node, in the observed copy of an engine. Scores and windows
 * are those of the node's mover. The root is neither entered nor left. */
typedef struct {
    void (*enter)(void *context, Move move, bool has_window, Score alpha, Score beta);
    void (*cut)(void *context);
    void (*leave)(void *context, Score score);
    void *context;
    bool cuts_strictly; /* only above beta, as some textbooks do */
} Observer;

typedef struct {
    const Rules *rules;
    const State *state; /* not over, though a rule may have drawn it */
    const int64_t *options;
    void *memory; /* from Engine.create */
    Limits limits;
    double timeout; /* seconds after which to give up with no answer; 0 for never */
    uint64_t seed;
    Evaluation evaluation;    /* from EVAL_OPTION */
    const Listener *listener; /* or NULL */
    const Observer *observer; /* set for the observed copy of an engine, and only for that */
    bool quiesces;            /* from QUIESCE_OPTION */
    const atomic_bool *script_failed; /* if nodes call a script, and so may be slow; else NULL */
    const struct Position *position;  /* for an engine that is a script */
    bool hides_guesses; /* the engine is known not to count them, so no search is complete */
} SearchRequest;

typedef struct {
    const char *name, *summary;
    const Option *options;
    int rank;        /* its place in lists, and so its colour in plots; 0 for last */
    bool is_classic; /* it runs when the user names no engine */

    /* With none of these it promises minimax's value at a fixed depth. The harness reads them in
     * one place, harness/model/promise.c. */
    bool is_exact;        /* it gives minimax's move too */
    bool is_solver;       /* it is made for searching to the end */
    bool is_selective;    /* it gives only a legal move, and no false proof */
    bool only_plays;      /* it gives a legal move, and goes by a budget, not by a depth */
    bool proves_outcomes; /* without a limit it goes on until it has */

    /* On one thread it enters each node at most once, through engines/support/node.h, and decides
     * its cuts with is_cutoff. CMake looks for this line, and then compiles an observed copy. */
    bool is_traceable;

    SearchResult (*search)(const SearchRequest *request);

    /* Optional: why it cannot play a game, as in "it needs the players to take turns"; or NULL. */
    const char *(*declines)(const GameTraits *traits);

    /* For engines with threads: the name of the best serial engine of the same kind. */
    const char *(*serial_equal)(const int64_t *options);

    /* Optional: memory that lasts between searches, and forgetting what they learned. If `create`
     * fails but has set the memory, that is destroyed. */
    bool (*create)(const int64_t *options, void **memory, Error *error);
    void (*reset)(void *memory);
    void (*destroy)(void *memory);
} Engine;
