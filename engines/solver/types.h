/* What the parts of the solver share: a thread's search, and a node with its children. */
#pragma once

#include "engines/support/node.h"

typedef struct {
    State state;
    uint64_t key;
    Move move;
    int priority; /* the highest is searched first */
} Child;

/* The priorities of the table's move, and of one that another thread is searching. */
enum { PRIORITY_FIRST = INT32_MAX, PRIORITY_DEFERRED = INT32_MIN };

/* A position whose moves are being tried, to learn whether its value reaches the threshold. */
typedef struct {
    const State *state;
    int ply;
    Score threshold, best;
    Move best_move;
    Child *children; /* those that are not yet settled */
    int count;
} Node;

/* One thread's search. */
typedef struct {
    Search search;
    HashTable *near_table;  /* its own, for positions near the end */
    Child *free_children;   /* a stack; frames with room for all of chess's moves would overflow */
    _Atomic uint64_t *busy; /* the keys that threads are searching; NULL on one thread */
    Move root_move;
    int pass;
    uint64_t guesses; /* bounds that were taken without proof */
} Solver;
