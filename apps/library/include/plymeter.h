/* libplymeter: open a game, set a position, list and play moves, and search with any engine.
 *
 * Games, engines, positions and moves are written as on the command line; `plymeter list` shows
 * them. A function that can fail returns NULL or false, fills in `error` unless that is NULL, and
 * leaves the position as it was. Nothing prints or exits. Threads may use different games at once;
 * one game and its engines belong to one thread at a time. */
#ifndef PLYMETER_H
#define PLYMETER_H

#include <stdbool.h>
#include <stdint.h>

/* Of this header, for testing with #if whether a later function is there. */
#define PLYMETER_VERSION_MAJOR 1
#define PLYMETER_VERSION_MINOR 2

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct PlymeterGame PlymeterGame;     /* a game's rules, and a position in it */
typedef struct PlymeterEngine PlymeterEngine; /* an engine for one game, with its table */

typedef struct {
    char message[1024];
} PlymeterError;

/* For the player to move. */
typedef enum { PLYMETER_UNKNOWN, PLYMETER_WIN, PLYMETER_DRAW, PLYMETER_LOSS } PlymeterOutcome;

/* 0 is no limit. With none at all, the search goes to the end of the game. A limit in the engine's
 * own text replaces these. */
typedef struct {
    int depth;
    uint64_t nodes;
    double seconds;
} PlymeterLimits;

/* The columns of `plymeter search`. */
typedef struct {
    char best_move[16]; /* empty if there is none, or if it does not fit: see best_index */
    int depth;          /* of the last finished iteration; 0 for a search to the end */
    bool has_value, has_score;
    int32_t value; /* the search's own integer, from the mover's side */
    int score;     /* the game's own score, if the search proved it */
    PlymeterOutcome outcome;
    uint64_t nodes, leaves;
    double seconds;
    double expected;      /* since 1.2: with dice, the exact share of the points; else NaN */
    int64_t best_index;   /* since 1.2: of the best move, for plymeter_move_name; -1 for none */
    uint64_t reserved[6]; /* room for later releases */
} PlymeterResult;

/* Such as "1.1.0". */
const char *plymeter_version(void);

/* From a text such as "connect4:width=6", at its start. Close its engines before it. */
PlymeterGame *plymeter_game_open(const char *game, PlymeterError *error);
void plymeter_game_close(PlymeterGame *game);

/* A position, then optionally `moves` and moves. "start" is the start. */
bool plymeter_set_position(PlymeterGame *game, const char *position, PlymeterError *error);

/* The texts of these two last until the position changes. The moves are in natural order; there
 * are none once the game is over, and the name of a move past the last is NULL. */
const char *plymeter_position(const PlymeterGame *game);
const char *plymeter_move_name(const PlymeterGame *game, int index);
int plymeter_move_count(const PlymeterGame *game);

/* Since 1.2. Where dice are to be rolled, the moves are the rolls, and this is one's probability.
 * Where a player chooses it is 0. */
double plymeter_move_chance(const PlymeterGame *game, int index);

/* 0 or 1. A player may move twice running. Where a position's text names no side, as in Nim,
 * player 0 has the move in the one that was set. */
int plymeter_mover(const PlymeterGame *game);

/* PLYMETER_UNKNOWN until the game is over. */
PlymeterOutcome plymeter_outcome(const PlymeterGame *game);

/* Since 1.1. The board's rows from the top, each ended by \n, as a bot gets them. The text lasts
 * until the next call. It is empty in a game that has no board. */
const char *plymeter_board(PlymeterGame *game, PlymeterError *error);

/* Since 1.1. What the engines take the position for at the end of a search, from the mover's side.
 * Once the game is over that is its result, and a win is more than any estimate. */
int32_t plymeter_evaluate(const PlymeterGame *game);

bool plymeter_play(PlymeterGame *game, const char *move, PlymeterError *error);
bool plymeter_undo(PlymeterGame *game, PlymeterError *error);

/* From a text such as "pvs:hash=64" or "uci:cmd=stockfish". */
PlymeterEngine *plymeter_engine_open(const PlymeterGame *game, const char *engine,
                                     PlymeterError *error);
void plymeter_engine_close(PlymeterEngine *engine);

/* Starts a new game: it empties the engine's table, which searches otherwise share, and sets the
 * seed of its random choices, which is 1 at first. */
bool plymeter_engine_reset(PlymeterEngine *engine, uint64_t seed, PlymeterError *error);

/* Searches the position that the engine's game is in. For a finished game it gives the score. */
bool plymeter_search(PlymeterEngine *engine, PlymeterLimits limits, PlymeterResult *result,
                     PlymeterError *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
