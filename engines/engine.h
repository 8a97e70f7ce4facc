/* The engine contract. engines/NAME.c defines one Engine, called ENGINE, and is compiled once per
 * game. It knows the game only through games/game.h. */
#pragma once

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
    uint64_t horizon_leaves;   /* the leaves that were evaluated, not finished */
    uint64_t cuts[2];          /* by the first move tried, and by a later one */
} Counters;

static inline uint64_t counters_nodes(const Counters *counters) {
    return counters->interior + counters->leaves;
}

typedef struct {
    const Rules *rules;
    const State *state; /* not finished */
    const int64_t *options;
    void *memory; /* from Engine.create */
    Limits limits;
    double timeout; /* seconds after which to give up with no answer; 0 for never */
    uint64_t seed;
} SearchRequest;

typedef struct {
    Move move;
    Score value;
    bool has_value;
    bool is_complete; /* the value rests on no evaluation */
    bool timed_out;
    int depth; /* of the last finished iteration; 0 if no depth bounded the search */
    Counters counters;
} SearchResult;

typedef struct {
    const char *name, *summary;
    const Option *options; /* one called "threads" tells the harness how many cores it takes */
    int rank;              /* its place in lists, and so its colour in plots */
    bool is_classic;       /* it runs when the user names no engine */
    bool is_exact;         /* at a fixed depth, it returns minimax's value and move */

    SearchResult (*search)(const SearchRequest *request);

    /* Optional: memory that lasts between searches, and forgetting what they learned. */
    bool (*create)(const int64_t *options, void **memory, Error *error);
    void (*reset)(void *memory);
    void (*destroy)(void *memory);
} Engine;
