#include "games/support/layouts.h"

#include <string.h>

#include "base/text.h"
#include "base/wording.h"

const Piece LAYOUT_CROSS = {PIECE_CROSS, COLOUR_RED, .letter = 'X'};
const Piece LAYOUT_RING = {PIECE_RING, COLOUR_BLUE, .letter = 'O'};

void layout_squares(BoardView *view, int width, int height) {
    view_add_grid(view, width, height, (Cell){.colour = COLOUR_PAPER}, GRID_FROM_TOP);
}

/* If the text starts with a square's name, such as B2, steps over it. Off the board it is NULL. */
static bool take_square(const BoardView *view, const char **text, const Cell **square) {
    const char *start = *text, *rest = start + 1;
    int64_t number;
    if (!is_letter(start[0]) || !is_digit(start[1]) || !text_take_integer(&rest, &number) ||
        number > INT16_MAX)
        return false;
    const MoveName name = move_name("%c%d", to_lower(start[0]), (int)number);
    *square = NULL;
    for (const Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++)
        if (strcmp(cell->name, name.text) == 0) *square = cell;
    *text = rest;
    return true;
}

bool layout_check_square(const BoardView *view, const char *word, Error *error) {
    const char *rest = word;
    const Cell *square;
    if (!take_square(view, &rest, &square) || *rest)
        return error_set(error, wording("'%s' is not a square: type its letter, then its number"),
                         word);
    if (!square)
        return error_set(error, wording("%s is off the board, which runs from %s to %s"), word,
                         view->cells[0].name, view->cells[view->cell_count - 1].name);
    return square->piece.shape == PIECE_NONE ||
           error_set(error, wording("%s is already taken"), word);
}

void layout_columns(BoardView *view, int width, int height) {
    view_add_grid(view, width, height, (Cell){.shape = CELL_HOLE, .colour = COLOUR_BLUE},
                  GRID_BY_COLUMN);
    view->sides[0] = (Piece){PIECE_DISC, COLOUR_RED, 'X', .symbol = "X"};
    view->sides[1] = (Piece){PIECE_DISC, COLOUR_YELLOW, 'O', .symbol = "O"};
}

void layout_felt(BoardView *view, int width, int height) {
    view_add_grid(view, width, height, (Cell){.colour = COLOUR_GREEN}, GRID_FROM_TOP);
    view->sides[0] = (Piece){PIECE_DISC, COLOUR_BLACK, .letter = 'X'};
    view->sides[1] = (Piece){PIECE_DISC, COLOUR_WHITE, .letter = 'O'};
    view->shows_moves = true;
}

bool layout_check_flip(const BoardView *view, const char *word, Error *error) {
    return layout_check_square(view, word, error) &&
           error_set(error, wording("a disc on %s would flip none of the other side's"), word);
}

static const struct Chessman {
    char letter;
    const char *name, *symbol, *outline;
} CHESSMEN[] = {
    {'p', TRANSLATABLE("pawn"), "♟", "♙"},   {'n', TRANSLATABLE("knight"), "♞", "♘"},
    {'b', TRANSLATABLE("bishop"), "♝", "♗"}, {'r', TRANSLATABLE("rook"), "♜", "♖"},
    {'q', TRANSLATABLE("queen"), "♛", "♕"},  {'k', TRANSLATABLE("king"), "♚", "♔"},
};

static const struct Chessman *find_chessman(char letter) {
    for (int i = 0; i < LENGTH(CHESSMEN); i++)
        if (CHESSMEN[i].letter == to_lower(letter)) return &CHESSMEN[i];
    return NULL;
}

Piece layout_chessman(char letter) {
    const struct Chessman *man = find_chessman(letter);
    return (Piece){PIECE_FIGURE, letter == to_lower(letter) ? COLOUR_BLACK : COLOUR_WHITE, letter,
                   .symbol = man ? man->symbol : NULL, .outline = man ? man->outline : NULL};
}

void layout_chessboard(BoardView *view, int width, int height) {
    view_add_grid(view, width, height, (Cell){.colour = COLOUR_LIGHT_WOOD}, GRID_FROM_BOTTOM);
    for (Cell *cell = view->cells; cell < view->cells + view->cell_count; cell++)
        if ((cell->x + cell->y) % 4) cell->colour = COLOUR_DARK_WOOD;
    view->sides[0] = layout_chessman('K');
    view->sides[1] = layout_chessman('k');
    view->is_facing = true;
}

/* Only for a move written as two squares. */
bool layout_check_chessman(const BoardView *view, int side, const char *word, Error *error) {
    const char *rest = word;
    const Cell *from, *to;
    if (!take_square(view, &rest, &from) || !take_square(view, &rest, &to) || *rest) return true;
    if (!from || !to)
        return error_set(error, wording("%s is off the board, which runs from a1 to h8"), word);
    const struct Chessman *man = find_chessman(from->piece.letter);
    if (!man) return error_set(error, wording("there is no piece on %.2s"), word);
    if (from->piece.colour != view->sides[side].colour)
        return error_set(error, wording("the %s on %.2s is not yours"), wording(man->name), word);
    const bool is_last_rank = to->y == 0 || to->y == view->cells[view->cell_count - 1].y;
    return (man->letter == 'p' && is_last_rank) ||
           error_set(error, wording("your %s on %.2s cannot go to %s"), wording(man->name), word,
                     word + 2);
}

void layout_heaps(BoardView *view, int count) {
    const Piece objects = {PIECE_ROW, COLOUR_BLUE, .letter = 'X'};
    for (int heap = 0; heap < count; heap++) {
        const int name = heap < 26 ? 'a' + heap : '?';
        view_add_label(view, -2, 2 * heap, "%c", name);
        view_add_cell(view, (Cell){.y = 2 * heap, .shape = CELL_BARE, .piece = objects}, "%c",
                      name);
    }
}

bool layout_check_heap(const BoardView *view, const char *word, Error *error) {
    int64_t taken;
    if (!is_letter(word[0]) || !text_to_integer(word + 1, &taken))
        return error_set(error,
                         wording("'%s' is not a move: type a heap's letter, then how many to take"),
                         word);
    const char name = to_lower(word[0]);
    if (name - 'a' >= view->cell_count)
        return error_set(error, wording("there is no heap %c"), name);
    const int size = view->cells[name - 'a'].piece.count;
    if (!size) return error_set(error, wording("heap %c is empty"), name);
    if (taken < 1) return error_set(error, wording("you must take at least one"));
    if (taken > size) return error_set(error, wording("heap %c has only %d"), name, size);
    return !is_digit(word[1]) || word[1] == '0' ||
           error_set(error, wording("the rules do not let you take %d at once"), (int)taken);
}

/* Seeds travel anticlockwise:    store  3  2  1
 *                          North [   ] ( )( )( ) [   ]
 *                                [   ] ( )( )( ) [   ] South
 *                                       1  2  3  store         */
void layout_pits(BoardView *view, int pits, const char *const side_names[2]) {
    for (int side = 0; side < 2; side++) {
        const int y = side ? 0 : 2, label_y = side ? -2 : 4;
        Cell cell = {.shape = CELL_HOLE, .colour = COLOUR_LIGHT_WOOD, .piece.shape = PIECE_NUMBER};
        for (int pit = 0; pit <= pits; pit++) {
            cell.is_tall = pit == pits;
            cell.x = 2 * (side ? pits - pit : pit + 1);
            cell.y = cell.is_tall ? 0 : y;
            const MoveName name = cell.is_tall ? move_name("store") : move_name("%d", pit + 1);
            view_add_cell(view, cell, "%.1s %s", side_names[side], name.text);
            view_add_label(view, cell.x, label_y, "%s", name.text);
        }
        view_add_label(view, side ? -2 : cell.x + 2, y, "%s", side_names[side]);
    }
    view->is_facing = true;
}

bool layout_check_pit(const BoardView *view, int side, const char *word, Error *error) {
    const int pits = view->cell_count / 2 - 1;
    int64_t pit;
    if (!text_to_integer(word, &pit) || pit < 1 || pit > pits)
        return error_set(error, wording("'%s' is not a pit; yours run from 1 to %d"), word, pits);
    return view->cells[layout_pit(pits, side, (int)pit - 1)].piece.count ||
           error_set(error, wording("your pit %d is empty"), (int)pit);
}
