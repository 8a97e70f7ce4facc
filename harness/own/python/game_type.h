/* The class plymeter.Game. A program makes its own, and an evaluation or an engine is lent one. */
#pragma once

#include "base/draft.h"
#include "harness/model/position.h"
#include "harness/own/python/interpreter.h"

/* An engine's harness, which follows all that the script does with the game. */
typedef struct {
    bool (*enter)(void *context, Move move); /* false stops the script, before the move is played */
    void (*leave)(void *context);            /* before a move is taken back */
    double (*evaluate)(void *context);
    void (*count)(void *context, const Counters *more); /* of a search that the script asks for */
    void *context;
} GameWatch;

typedef struct {
    Position line;   /* what Python may take back. Its variant is NULL once a loan has ended */
    Variant variant; /* unless it is lent */
    const Position *origin; /* of a lent one: the root of the search, with its history */
    bool is_below_origin;   /* so that the line starts at a leaf, and not at the root */
    Position way_down;      /* then from the root to that leaf, if it was asked for */
    const GameWatch *watch; /* or NULL */
    bool has_read_chances;
    Draft board;
    PyObject *rows; /* of the last board, since most stay as they are; or NULL */
    char *rows_text;
} GameCore;

void game_type_add(PyObject *module);

/* All of these need a turn. */

/* NULL, with an exception, unless the object is a Game that is in use. */
GameCore *game_core(PyObject *object);

/* A Game to lend, and the end of the loan. */
PyObject *game_lend(const Variant *variant, const GameWatch *watch);
void game_take_back(PyObject *game);

/* Puts a lent game at the root of a search, or at a state below it. */
void game_move_to_root(PyObject *game, const Position *origin);
void game_move_to_leaf(PyObject *game, const State *state);

/* Reads a legal move of the present position from its name, or from any object that has that name.
 * False, with an exception, if it is none. */
bool game_read_move(GameCore *core, PyObject *name, Move *move);

/* A draw, win or loss by its sign. */
PyObject *game_outcome_text(Score score);
