/* A board as a person sees it. The game says what stands where; the terminal, the drawings and the
 * page each draw any view, and know no game.
 *
 * Places count half cells from the top left, so that the rows of a hexagonal board can be offset:
 *
 *        0   2   4              0   2   4
 *      0 [a1][b1][c1]         0 [a1][b1][c1]
 *      2 [a2][b2][c2]         2   [a2][b2][c2]
 *
 * A cell's y is even. A move never adds or changes cells: only what stands on them, the caption and
 * the alert change. games/support/views.h has helpers. */
#pragma once

#include <stdbool.h>

enum { VIEW_MOST_CELLS = 400, VIEW_MOST_LABELS = 96, VIEW_MOST_TOUCHED = 32 };

/* Each renderer has its own shade of these. */
typedef enum {
    COLOUR_PAPER,
    COLOUR_BLACK,
    COLOUR_WHITE,
    COLOUR_RED,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_BLUE,
    COLOUR_LIGHT_WOOD,
    COLOUR_DARK_WOOD,
    COLOUR_COUNT
} Colour;

typedef enum {
    CELL_SQUARE,
    CELL_HEXAGON, /* with a corner at the top */
    CELL_POINT,   /* where lines cross; they run to the neighbouring points */
    CELL_HOLE,    /* round, in a frame of the cell's colour */
    CELL_BARE,    /* only its piece is drawn */
} CellShape;

typedef enum {
    PIECE_NONE,
    PIECE_DISC, /* with a count, its symbol is that number, which every renderer shows */
    PIECE_CROSS,
    PIECE_RING,
    PIECE_FIGURE, /* its symbol */
    PIECE_NUMBER, /* its count, in digits */
    PIECE_ROW,    /* as many counters as its count, from the cell to the right */
    PIECE_DIE,    /* with as many pips as its count */
} PieceShape;

typedef struct {
    PieceShape shape;
    Colour colour;
    char letter;         /* where there is neither colour nor symbols, such as X or q */
    const char *symbol;  /* one character in UTF-8: a figure, or a mark on a disc; or NULL */
    const char *outline; /* the figure drawn hollow, for a white one on paper; or NULL */
    int count;
} Piece;

typedef struct {
    int x, y;
    bool is_tall; /* two cells high */
    CellShape shape;
    Colour colour;
    char name[8]; /* as a person would point to it, such as b2 */
    Piece piece;
} Cell;

/* Text in the place of a cell, outside the board: x or y is -2 left of or above it. */
typedef struct {
    int x, y;
    char text[12];
    Colour colour; /* of the side that owns this edge; else COLOUR_PAPER */
} EdgeLabel;

typedef struct BoardView {
    Cell cells[VIEW_MOST_CELLS];
    EdgeLabel labels[VIEW_MOST_LABELS];
    int cell_count, label_count;
    Piece sides[2];    /* for a key to whose pieces are which; PIECE_NONE if it needs none */
    bool is_facing;    /* the players sit opposite, so the second sees it turned round */
    bool shows_moves;  /* a person needs the cells of the legal moves pointed out */
    char caption[64];  /* such as the score */
    const char *alert; /* ends "you are ..." for the mover, as "in check" does; or NULL */
} BoardView;

/* The cells that a move names, in order, as indices into BoardView.cells. What else it changes,
 * such as the discs that it turns, shows by comparing two views. */
typedef struct TouchedCells {
    int cells[VIEW_MOST_TOUCHED];
    int count;
} TouchedCells;
