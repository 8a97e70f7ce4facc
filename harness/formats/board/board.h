/* A position as it is to be drawn: its game's view, and what the last move did there. */
#pragma once

#include "games/view.h"
#include "harness/model/language.h"
#include "harness/model/position.h"

typedef struct {
    Piece before;    /* the last move */
    bool is_touched; /* the last move names it */
    bool is_changed;
    bool is_playable; /* see board_mark_playable */
} CellMarks;

typedef struct {
    BoardView view;
    CellMarks marks[VIEW_MOST_CELLS];
    char *text; /* only if the view has no cells: the lines of print_board, or else the position */
    const char *side_names[2];
    Language language;
} Board;

/* False if the game can only show its positions as they are written. */
bool board_exists(const Game *game);

Board *board_open(const Position *position);

/* The same, more quickly, given the board of one move earlier. */
Board *board_open_after(const Position *position, const Board *before);
void board_close(Board *board);

/* With its sides' names, labels, caption and alert in the language. */
Board *board_open_in(const Position *position, Language language);

/* Points out the cells of the legal moves, if the view asks for that. */
void board_mark_playable(Board *board, const Position *position);

/* The cells that a legal move names, in order. */
TouchedCells board_cells_of(const Board *board, const Position *position, Move move);

/* For the second player, if the view says that the players sit opposite. */
void board_turn_round(Board *board);

/* The places in use, in half cells. The last ones are included. */
typedef struct {
    int left, top, right, bottom;
    bool has_offsets; /* some lie half a cell from others */
} Extent;
Extent board_extent(const Board *board, bool has_labels);

/* Both are NULL if nothing is there. A tall cell is also found in its lower half. */
const Cell *board_cell_at(const Board *board, int x, int y);
const EdgeLabel *board_label_at(const Board *board, int x, int y);

static inline const CellMarks *board_marks(const Board *board, const Cell *cell) {
    return &board->marks[cell - board->view.cells];
}

/* For a point: whether a line runs to the neighbour that lies so many cells right and down. */
bool board_has_line(const Board *board, const Cell *point, int across, int down);

bool board_is_same_piece(const Piece *a, const Piece *b);

/* True if they differ only in their pieces, captions and alerts. */
bool board_has_same_cells(const BoardView *a, const BoardView *b);

/* Why a person's `word` is not a legal move. */
void board_explain_refusal(const Position *position, const char *word, Language language,
                           Error *error);

/* For a game that has print_board. The caller frees the text. */
char *board_text(const Variant *variant, const State *state);
