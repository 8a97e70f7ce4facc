#include "harness/formats/board/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/support/layouts.h"
#include "harness/formats/board/text_grid.h"
#include "harness/model/dice.h"
#include "harness/model/labels.h"

static bool has_text_grid(const GameInfo *info) {
    return info->print_board && info->board_kind == BOARD_SQUARES;
}

static void fill_view(const Variant *variant, const State *state, BoardView *view) {
    const GameInfo *info = variant->game->info;
    if (info->view) {
        info->view(variant->rules, state, view);
    } else if (has_text_grid(info)) {
        char *rows = board_text(variant, state);
        text_grid_read(rows, view);
        free(rows);
    }
}

bool board_is_same_piece(const Piece *a, const Piece *b) {
    if (a->shape != b->shape || a->colour != b->colour) return false;
    if (a->letter != b->letter || a->count != b->count) return false;
    if (!a->symbol || !b->symbol) return a->symbol == b->symbol;
    return strcmp(a->symbol, b->symbol) == 0;
}

bool board_has_same_cells(const BoardView *a, const BoardView *b) {
    bool is_same = a->cell_count == b->cell_count;
    for (int i = 0; is_same && i < a->cell_count; i++) {
        const Cell *one = &a->cells[i];
        const Cell *other = &b->cells[i];
        is_same = one->x == other->x && one->y == other->y && one->is_tall == other->is_tall &&
                  one->shape == other->shape && one->colour == other->colour &&
                  !strcmp(one->name, other->name);
    }
    return is_same;
}

/* All cells that change; but where a piece is set down, those that it turns over do not count. */
static void touch_by_comparing(const Variant *variant, const State *state, const BoardView *before,
                               Move move, TouchedCells *touched) {
    State *next = memory_aligned(variant->game->state_size);
    variant->game->play(variant->rules, state, move, next);
    BoardView after = {0};
    fill_view(variant, next, &after);
    free(next);
    if (!board_has_same_cells(before, &after)) return;

    bool sets_down = false;
    for (int i = 0; i < after.cell_count; i++)
        sets_down |= !before->cells[i].piece.shape && after.cells[i].piece.shape;
    for (int i = 0; i < after.cell_count; i++) {
        const Piece *was = &before->cells[i].piece;
        const Piece *is = &after.cells[i].piece;
        const bool is_flipped = sets_down && was->shape && is->shape;
        if (!board_is_same_piece(was, is) && !is_flipped) view_touch(touched, i);
    }
}

static TouchedCells touched_by(const Variant *variant, const State *state, const BoardView *view,
                               Move move) {
    const GameInfo *info = variant->game->info;
    TouchedCells touched = {0};
    if (info->touch)
        info->touch(variant->rules, state, move, &touched);
    else
        touch_by_comparing(variant, state, view, move, &touched);
    return touched;
}

static bool has_cell(const BoardView *view, int index) {
    return index >= 0 && index < view->cell_count;
}

/* The position just before the last move, whatever was rolled since. */
static Position before_last_move(const Position *position) {
    Position past = position_at_ply(position, position->plies - 1);
    while (past.plies && position_has_rolled(position, past.plies))
        past.plies--;
    return past;
}

static void mark_changes(Board *board, const Position *position, const BoardView *before) {
    if (!board_has_same_cells(before, &board->view)) return;
    for (int i = 0; i < before->cell_count; i++) {
        CellMarks *marks = &board->marks[i];
        marks->before = before->cells[i].piece;
        marks->is_changed = !board_is_same_piece(&marks->before, &board->view.cells[i].piece);
    }
    const Position past = before_last_move(position);
    const TouchedCells touched = touched_by(position->variant, position_state(&past), before,
                                            position->steps[past.plies + 1].move);
    for (int i = 0; i < touched.count; i++)
        if (has_cell(before, touched.cells[i])) board->marks[touched.cells[i]].is_touched = true;
}

static void mark_last_move(Board *board, const Position *position) {
    BoardView before = {0};
    const Position past = before_last_move(position);
    fill_view(position->variant, position_state(&past), &before);
    mark_changes(board, position, &before);
}

TouchedCells board_cells_of(const Board *board, const Position *position, Move move) {
    return touched_by(position->variant, position_state(position), &board->view, move);
}

void board_mark_playable(Board *board, const Position *position) {
    Move moves[MAX_MOVES];
    const int count = board->view.shows_moves ? position_moves(position, moves) : 0;
    for (int i = 0; i < count; i++) {
        const TouchedCells touched = board_cells_of(board, position, moves[i]);
        if (touched.count && has_cell(&board->view, touched.cells[0]))
            board->marks[touched.cells[0]].is_playable = true;
    }
}

char *board_text(const Variant *variant, const State *state) {
    Draft text;
    variant->game->info->print_board(variant->rules, state, draft_begin(&text));
    return draft_take(&text);
}

bool board_exists(const Game *game) { return game->info->view || game->info->print_board; }

Board *board_open_after(const Position *position, const Board *before) {
    const Variant *variant = position->variant;
    Board *board = memory_zeroed(1, sizeof *board);
    for (int side = 0; side < 2; side++)
        board->side_names[side] = label_side(variant->game, side);
    fill_view(variant, position_state(position), &board->view);
    if (board->view.cell_count) {
        if (before)
            mark_changes(board, position, &before->view);
        else if (position->plies)
            mark_last_move(board, position);
    } else if (variant->game->info->print_board) {
        board->text = board_text(variant, position_state(position));
    } else {
        board->text = position_label(position);
    }
    return board;
}

Board *board_open(const Position *position) { return board_open_after(position, NULL); }

Board *board_open_in(const Position *position, Language language) {
    wording_use(language_translator(language));
    Board *board = board_open(position);
    wording_use(NULL);

    BoardView *view = &board->view;
    board->language = language;
    for (int side = 0; side < 2; side++)
        board->side_names[side] = translate(language, board->side_names[side]);
    /* Through a copy, since an untranslated text is the label itself. */
    for (EdgeLabel *label = view->labels; label < view->labels + view->label_count; label++)
        snprintf(label->text, sizeof label->text, "%.*s", (int)sizeof label->text - 1,
                 phrase("%s", translate(language, label->text)).text);
    if (view->alert) view->alert = translate(language, view->alert);
    return board;
}

void board_close(Board *board) {
    if (board) free(board->text);
    free(board);
}

static void extend(Extent *extent, int x, int y) {
    if (x < extent->left) extent->left = x;
    if (x > extent->right) extent->right = x;
    if (y < extent->top) extent->top = y;
    if (y > extent->bottom) extent->bottom = y;
    extent->has_offsets |= x % 2 != 0;
}

Extent board_extent(const Board *board, bool has_labels) {
    const BoardView *view = &board->view;
    Extent extent = {0};
    for (const Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++)
        extend(&extent, cell->x, cell->y + 2 * cell->is_tall);
    for (int i = 0; has_labels && i < view->label_count; i++)
        extend(&extent, view->labels[i].x, view->labels[i].y);
    return extent;
}

void board_turn_round(Board *board) {
    BoardView *view = &board->view;
    if (!view->is_facing) return;
    const Extent extent = board_extent(board, false);
    for (Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++) {
        cell->x = extent.right - cell->x;
        cell->y = extent.bottom - cell->y - 2 * cell->is_tall;
    }
    for (EdgeLabel *label = view->labels; label < view->labels + view->label_count; label++) {
        label->x = extent.right - label->x;
        label->y = extent.bottom - label->y;
    }
}

const Cell *board_cell_at(const Board *board, int x, int y) {
    const BoardView *view = &board->view;
    for (const Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++)
        if (cell->x == x && (cell->y == y || (cell->is_tall && cell->y + 2 == y))) return cell;
    return NULL;
}

const EdgeLabel *board_label_at(const Board *board, int x, int y) {
    const BoardView *view = &board->view;
    for (const EdgeLabel *label = view->labels; label < view->labels + view->label_count; label++)
        if (label->x == x && label->y == y) return label;
    return NULL;
}

bool board_has_line(const Board *board, const Cell *point, int across, int down) {
    const Cell *neighbour = board_cell_at(board, point->x + 2 * across, point->y + 2 * down);
    return point->shape == CELL_POINT && neighbour && neighbour->shape == CELL_POINT;
}

/* For moves that name the squares of a text grid. */
static void explain_square(const Variant *variant, const State *state, const char *word,
                           Error *error) {
    BoardView grid = {0};
    char *rows = board_text(variant, state);
    text_grid_read(rows, &grid);
    free(rows);
    if (grid.cell_count) layout_check_square(&grid, word, error);
}

static void explain_refusal(const Position *position, const char *word, Error *error) {
    const Variant *variant = position->variant;
    const GameInfo *info = variant->game->info;
    const State *state = position_state(position);
    const char *rest = word;
    if (info->parse_move)
        position_parse_move(position, word, &(Move){0}, error);
    else
        error_write(error, ERROR_INPUT, wording("'%s' is not a legal move here"), word);
    if (text_take_word(&rest, "pass"))
        error_write(error, ERROR_INPUT, wording("you cannot pass while you have a move"));
    else if (info->explain_refusal)
        info->explain_refusal(variant->rules, state, word, error);
    else if (has_text_grid(info) && !info->parse_move) /* which may spell moves in any way */
        explain_square(variant, state, word, error);
}

void board_explain_refusal(const Position *position, const char *word, Language language,
                           Error *error) {
    wording_use(language_translator(language));
    explain_refusal(position, word, error);
    wording_use(NULL);

    BoardView view = {0};
    fill_view(position->variant, position_state(position), &view);
    if (!view.alert) return;
    const Error cause = *error;
    error_write(error, cause.kind, translate(language, "you are %s: %s"),
                translate(language, view.alert), cause.message);
}
