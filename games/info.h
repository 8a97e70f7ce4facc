/* The cold half of the game contract: names, options and notation. games/NAME.c defines one
 * GameInfo, called GAME_INFO. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/option.h"
#include "base/random.h"
#include "games/types.h"

typedef struct {
    char text[64];
} MoveName;

typedef struct {
    State *state;     /* zeroed, for the game to fill in */
    void *storage;    /* from malloc, if the state points into anything; freed with the position */
    const char *rest; /* the text after the position */
} ParsedPosition;

/* What the commands assume when the user does not say. */
typedef struct {
    int opening_plies;  /* random moves before a tournament game */
    int sample_plies;   /* random moves to a "mid-game" position */
    int growth_depth;   /* minimax takes well under a second to this depth */
    int solvable_plies; /* random moves to a position that `solver` finishes at once; 0 for
                           sample_plies */
} GameDefaults;

enum { NEVER_SOLVABLE = -1 };

/* games/view.h is not included, so that a game without a view may have its own Cell or Piece. */
struct BoardView;
struct TouchedCells;

/* The protocols and record formats of other programs that have a notation for a game. */
enum {
    GAME_FORMAT_UCI = 1,
    GAME_FORMAT_GTP = 2,
    GAME_FORMAT_PGN = 4,
    GAME_FORMAT_PGN_BOOK = 8, /* PGN is read, with the game's own moves, but not written */
    GAME_FORMAT_PDN = 16, /* PGN's form for checkers, which is written; with PGN_BOOK it is read */
    GAME_FORMAT_GTP_STONES =
        32, /* GTP as in Go, and not Othello: a1 may be played first, and passes are told */
};

/* For a game without `view`: how the lines of print_board are shown. */
typedef enum {
    BOARD_TEXT,    /* as they are */
    BOARD_SQUARES, /* as a grid of crosses and rings, with a1 at the top left */
} BoardKind;

/* Give its members by name: their order is no part of the contract. */
typedef struct {
    /* ---- The game and its options ---- */

    const char *name, *alias, *summary;
    const char *notation; /* an example of a position and of a move */
    const Option *options;
    bool in_default_runs;
    bool is_endless; /* so a search needs a limit, and there are no tournaments */
    bool is_uniform; /* every node has the same number of children */

    /* Fills in zeroed rules from the options' values. */
    bool (*configure)(Rules *rules, const int64_t *options, Error *error);
    GameDefaults (*defaults)(const Rules *rules);

    /* ---- Positions, moves and scores as text ---- */

    /* Reads a position from the front of `text`. The empty text is the start. Without it, a
     * position is its moves with spaces between them, and `start` fills in the zeroed first. */
    bool (*parse)(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error);
    void (*start)(const Rules *rules, State *state);

    /* NULL if a position is written as its moves, one after the other. */
    void (*print)(const Rules *rules, const State *state, FILE *out);

    /* Optional: prints a random position, for games whose samples do not come from play. */
    void (*print_sample)(const Rules *rules, Random *random, FILE *out);

    /* Optional: the same for one that `solver` finishes at once, where play does not lead to those
     * in a fixed number of plies. */
    void (*print_ending)(const Rules *rules, Random *random, FILE *out);

    MoveName (*name_move)(const Rules *rules, const State *state, Move move);

    /* Optional: reads a legal move. The default looks for it among the moves' names. */
    bool (*parse_move)(const Rules *rules, const State *state, const char *word, Move *move,
                       Error *error);

    /* Optional: the length of the move that a text starts with, where one may hold spaces. */
    size_t (*measure_move)(const State *state, const char *text);

    /* Optional, for raw scores under chance: the Score that users see as 1. */
    double (*score_unit)(const State *state);

    /* The `score` column, from a proven value. */
    int (*score)(const Rules *rules, const State *state, Score value);
    bool counts_half_points; /* in its margins */

    /* ---- The board. All are optional ---- */

    /* Fills in a zeroed view, and says which of its cells a legal move names. Without `touch`,
     * those are found by comparing the views before and after the move. */
    void (*view)(const Rules *rules, const State *state, struct BoardView *view);
    void (*touch)(const Rules *rules, const State *state, Move move, struct TouchedCells *touched);

    /* Lines from the top down, which each end with a newline. In a grid a cell is one character:
     * '.' if it is empty, else X or O, or a chess piece as in FEN. */
    void (*print_board)(const Rules *rules, const State *state, FILE *out);
    BoardKind board_kind;

    /* ---- For a person who plays. All are optional ---- */

    const char *side_names[2]; /* of movers 0 and 1 */

    /* Why a finished game has ended, such as "stalemate". */
    const char *(*name_ending)(const Rules *rules, const State *state);

    /* Replaces the error that reading `word` as a move gave, if the rules tell more. */
    void (*explain_refusal)(const Rules *rules, const State *state, const char *word, Error *error);

    /* A second, more lenient reading of what a person typed. Files never get it. */
    bool (*guess_move)(const Rules *rules, const State *state, const char *word, Move *move);

    /* ---- For other programs. All are optional ---- */

    unsigned formats; /* GAME_FORMAT_ flags. PGN needs name_in_pgn, and GTP an option "size" */

    /* The move as PGN writes it, which is also how a person is shown it. */
    MoveName (*name_in_pgn)(const Rules *rules, const State *state, Move move);

    /* How they write the move "pass". The list ends with NULL. */
    const char *const *pass_aliases;

    /* Its number in SGF, or 0. That needs an option "size", and a view of so many rows and
     * columns. */
    int sgf_game;
} GameInfo;
