/* Follows a Python engine through the tree, and does what engines/support/node.h does for ours:
 * it counts, obeys the limits, tells an observer, and knows a proof from a guess. */
#pragma once

#include "engines/support/budget.h"
#include "harness/model/key_set.h"
#include "harness/own/python/game_type.h"
#include "harness/own/python/proof.h"

/* A node on the line from the root. It is interior once a move is played from it. */
typedef struct {
    int children;
    Score best;          /* of those, for an observer */
    int64_t sum, weight; /* likewise, where they are rolls */
    bool is_estimated;   /* by game.evaluate() */
    Proof proof;
} WalkedNode;

/* It must not be moved. */
typedef struct {
    PyObject *game;
    const Game *game_rules;
    GameWatch watch;
    const SearchRequest *request;
    Meter meter;
    WalkedNode *nodes; /* by ply */
    int most_plies;

    /* A win's score is multiplied by this, to outrank the evaluation's numbers. */
    double win_factor;

    /* Of this iteration. */
    bool wins_were_too_small; /* so it must be made again */
    bool has_guessed;         /* a leaf was not the end of a game */
    bool has_estimated;
    int deepest;
    int stops; /* that were raised in the script */
    Bounds root;
    KeySet results; /* the scores of finished games that the script was given */
    Counters earlier;
} Walk;

/* All need a turn. */
void walk_create(Walk *walk, const Variant *variant);
void walk_free(Walk *walk);

/* For each search. */
void walk_open(Walk *walk, const SearchRequest *request, Budget *budget);

/* Around each iteration. It cannot begin once the budget is spent. */
bool walk_begin(Walk *walk);
void walk_end(Walk *walk);

/* After an iteration: every line that matters was followed to the end of the game. */
bool walk_has_solved(const Walk *walk);

/* The number is a win or a loss only if it is the score of a game that ended in this iteration, and
 * the moves that were tried can force that. */
void walk_take_value(const Walk *walk, double number, SearchResult *result);
