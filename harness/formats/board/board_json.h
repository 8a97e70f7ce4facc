/* Boards as JSON, for boards.js to draw.
 *
 * A page holds thousands of them, so what recurs (layouts, pieces and captions) is kept once in a
 * pool and named by its index there, and a board is a step from the one before:
 *
 *     [[touched cells], [cell, piece, cell, piece, ...], caption, layout]
 *
 * A step with a layout starts from empty cells; one without may also leave out an empty caption.
 * The step of a board that is text is that text. */
#pragma once

#include "base/draft.h"
#include "harness/formats/board/board.h"
#include "harness/model/key_set.h"

/* boards.js and its styles. */
extern const char BOARD_SCRIPT[], BOARD_STYLE[];

typedef struct {
    Piece piece;
    size_t index;
} PooledPiece;

/* It must not be moved. */
typedef struct {
    Draft items;         /* with commas between them */
    KeySet index;        /* of each item, by its text */
    PooledPiece *pieces; /* the same for those, which are asked for most */
    size_t piece_count;
} BoardPool;

void board_pool_open(BoardPool *pool);
void board_pool_write(BoardPool *pool, FILE *out);
void board_pool_close(BoardPool *pool);

/* `before` is the board one move earlier, or NULL. */
void board_json_step(BoardPool *pool, const Board *before, const Board *board, FILE *out);

/* One board on its own: [step, pool]. */
void board_json_alone(const Board *board, FILE *out);
