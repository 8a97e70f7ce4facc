/* The calls of games/scripted.h, answered by the functions of a game in Python.
 *
 * Engines copy states freely and never say when they are done with one. So Python's latest states
 * are kept, a few for each ply, and one that has dropped out is played again from the one before
 * it. */
#pragma once

#include "games/scripted/calls.h"
#include "harness/model/key_set.h"
#include "harness/own/python/script.h"

/* Few, so that a state is freed while it is still in the processor's cache. */
enum { KEPT_PER_PLY = 2, KEPT_PLIES = 1024, KEPT_STATES = KEPT_PER_PLY * KEPT_PLIES };

typedef struct {
    uint64_t serial;
    PyObject *state;
    PyObject *moves;   /* its list, once that has been asked for; else NULL */
    uint16_t *numbers; /* of those moves */
    int count, capacity;
    bool awaits_roll;
    PyObject *weights; /* a tuple, if its moves are listed and are rolls; else NULL */
} KeptState;

typedef struct {
    PyObject *script;
    PyObject *start, *player, *moves, *play, *outcome;
    PyObject *evaluate, *board, *chances; /* or NULL */
    PyObject *numbers;                    /* a loader.MoveNumbers */
    KeySet known_moves;                   /* by their keys, which spares making their names */
    uint16_t known_numbers[SCRIPTED_MOVE_RANGE];
    uint64_t states_made, listings;
    uint64_t last_listed[SCRIPTED_MOVE_RANGE]; /* by move: the listing that it was last in */
    KeptState kept[KEPT_STATES];
} PythonRules;

/* In a turn. The functions are set already. */
ScriptedRules python_rules_open(PythonRules *rules);
void python_rules_close(PythonRules *rules);

void python_rules_start(PythonRules *rules, ScriptedState *state);

/* In a turn. A new reference; NULL after a mistake. */
PyObject *python_rules_state(PythonRules *rules, const ScriptedState *state);

static inline PythonRules *python_rules_of(const Rules *rules) {
    return ((const ScriptedRules *)rules)->script;
}
