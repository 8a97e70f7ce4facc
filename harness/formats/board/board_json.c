#include "harness/formats/board/board_json.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/formats/json.h"

const char BOARD_SCRIPT[] = {
#include "embedded/boards.js.inc"
    '\0'};
const char BOARD_STYLE[] = {
#include "embedded/boards.css.inc"
    '\0'};

static const char *const COLOURS[COLOUR_COUNT] = {
    [COLOUR_PAPER] = "paper", [COLOUR_BLACK] = "black",           [COLOUR_WHITE] = "white",
    [COLOUR_RED] = "red",     [COLOUR_YELLOW] = "yellow",         [COLOUR_GREEN] = "green",
    [COLOUR_BLUE] = "blue",   [COLOUR_LIGHT_WOOD] = "light-wood", [COLOUR_DARK_WOOD] = "dark-wood"};
static const char *const CELL_SHAPES[] = {[CELL_SQUARE] = "square",
                                          [CELL_HEXAGON] = "hexagon",
                                          [CELL_POINT] = "point",
                                          [CELL_HOLE] = "hole",
                                          [CELL_BARE] = "bare"};
static const char *const PIECE_SHAPES[] = {
    [PIECE_NONE] = "none", [PIECE_DISC] = "disc",     [PIECE_CROSS] = "cross",
    [PIECE_RING] = "ring", [PIECE_FIGURE] = "figure", [PIECE_NUMBER] = "number",
    [PIECE_ROW] = "row",   [PIECE_DIE] = "die"};

void board_pool_open(BoardPool *pool) {
    *pool = (BoardPool){0};
    draft_begin(&pool->items);
}

void board_pool_write(BoardPool *pool, FILE *out) {
    fprintf(out, "[%s]", draft_text(&pool->items));
}

void board_pool_close(BoardPool *pool) {
    draft_discard(&pool->items);
    key_set_free(&pool->index);
    free(pool->pieces);
}

/* Ends the item's draft, and gives its index. */
static size_t pooled(BoardPool *pool, Draft *item) {
    const size_t count = pool->index.count;
    const size_t index = key_set_number(&pool->index, hash_text(draft_text(item)));
    if (index == count) fprintf(pool->items.out, "%s%s", count ? "," : "", item->text);
    draft_discard(item);
    return index;
}

static void write_piece(const Piece *piece, FILE *out) {
    fprintf(out, "{\"count\":%d", piece->count);
    json_member(out, "shape", PIECE_SHAPES[piece->shape]);
    json_member(out, "colour", COLOURS[piece->colour]);
    json_member(out, "letter", (char[]){piece->letter, '\0'});
    json_member(out, "symbol", piece->symbol ? piece->symbol : "");
    fputc('}', out);
}

static size_t pooled_piece(BoardPool *pool, const Piece *piece) {
    for (size_t i = 0; i < pool->piece_count; i++)
        if (board_is_same_piece(&pool->pieces[i].piece, piece)) return pool->pieces[i].index;
    Draft item;
    write_piece(piece, draft_begin(&item));
    pool->pieces = memory_grow(pool->pieces, pool->piece_count, sizeof(PooledPiece));
    const size_t index = pooled(pool, &item);
    pool->pieces[pool->piece_count++] = (PooledPiece){.piece = *piece, .index = index};
    return index;
}

static void write_layout(const BoardView *view, FILE *out) {
    fputs("{\"cells\":[", out);
    for (const Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++) {
        fprintf(out, "%s[%d,%d,%d,\"%s\",\"%s\",", cell > view->cells ? "," : "", cell->x, cell->y,
                1 + cell->is_tall, CELL_SHAPES[cell->shape], COLOURS[cell->colour]);
        json_quote(out, cell->name);
        fputc(']', out);
    }
    fputs("],\"labels\":[", out);
    for (const EdgeLabel *label = view->labels; label < view->labels + view->label_count; label++) {
        fprintf(out, "%s[%d,%d,\"%s\",", label > view->labels ? "," : "", label->x, label->y,
                COLOURS[label->colour]);
        json_quote(out, label->text);
        fputc(']', out);
    }
    for (int side = 0; side < 2; side++) {
        fputs(side ? "," : "],\"sides\":[", out);
        write_piece(&view->sides[side], out);
    }
    fputs("]}", out);
}

void board_json_step(BoardPool *pool, const Board *before, const Board *board, FILE *out) {
    if (board->text) {
        json_quote(out, board->text);
        return;
    }
    const BoardView *view = &board->view;
    const bool is_new = !before || !board_has_same_cells(&before->view, view);
    fputs("[[", out);
    const char *separator = "";
    for (int i = 0; i < view->cell_count; i++) {
        if (!board->marks[i].is_touched) continue;
        fprintf(out, "%s%d", separator, i);
        separator = ",";
    }
    fputs("],[", out);
    separator = "";
    for (int i = 0; i < view->cell_count; i++) {
        const Piece *piece = &view->cells[i].piece;
        const bool is_listed = is_new ? piece->shape != PIECE_NONE : board->marks[i].is_changed;
        if (!is_listed) continue;
        fprintf(out, "%s%d,%zu", separator, i, pooled_piece(pool, piece));
        separator = ",";
    }
    fputc(']', out);
    Draft item;
    if (is_new || *view->caption) {
        json_quote(draft_begin(&item), view->caption);
        fprintf(out, ",%zu", pooled(pool, &item));
    }
    if (is_new) {
        write_layout(view, draft_begin(&item));
        fprintf(out, ",%zu", pooled(pool, &item));
    }
    fputc(']', out);
}

void board_json_alone(const Board *board, FILE *out) {
    BoardPool pool;
    board_pool_open(&pool);
    fputc('[', out);
    board_json_step(&pool, NULL, board, out);
    fputc(',', out);
    board_pool_write(&pool, out);
    fputc(']', out);
    board_pool_close(&pool);
}
