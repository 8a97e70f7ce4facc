#include "games/support/views.h"

#include <stdarg.h>
#include <string.h>

#include "base/wording.h"

void view_add_cell(BoardView *view, Cell cell, const char *name_format, ...) {
    if (view->cell_count == VIEW_MOST_CELLS) return;
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(cell.name, sizeof cell.name, name_format, arguments);
    va_end(arguments);
    view->cells[view->cell_count++] = cell;
}

static void add_label(BoardView *view, EdgeLabel label) {
    if (view->label_count < VIEW_MOST_LABELS) view->labels[view->label_count++] = label;
}

void view_add_label(BoardView *view, int x, int y, const char *format, ...) {
    EdgeLabel label = {.x = x, .y = y};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    add_label(view, label);
}

static char name_column(GridNaming naming, int column) {
    static const char NAMES[] = "123456789abcdefghijklmnopqrstuvwxyz?";
    const int index = naming == GRID_BY_COLUMN
                          ? column
                          : column + 9 + (naming == GRID_WITHOUT_I && column >= 'i' - 'a'),
              last = LENGTH(NAMES) - 2;
    return NAMES[index < last ? index : last];
}

/* From 1 to 99. A replay draws a grid for every move, and printf would be most of its time. */
static void spell_number(int number, char *text) {
    if (number > 9) *text++ = (char)('0' + number / 10 % 10);
    text[0] = (char)('0' + number % 10);
    text[1] = '\0';
}

void view_add_grid(BoardView *view, int width, int height, Cell model, GridNaming naming) {
    const int shift = model.shape == CELL_HEXAGON;
    const int label_row = naming == GRID_FROM_TOP ? -1 : height;
    for (int column = 0; column < width; column++)
        add_label(view, (EdgeLabel){.x = 2 * column + shift * label_row,
                                    .y = 2 * label_row,
                                    .text = {name_column(naming, column)}});
    memset(model.name, 0, sizeof model.name);
    for (int row = 0; row < height; row++) {
        if (naming != GRID_BY_COLUMN) {
            const int number = naming == GRID_FROM_TOP ? row + 1 : height - row;
            EdgeLabel label = {.x = shift * row - 2, .y = 2 * row};
            spell_number(number, label.text);
            spell_number(number, model.name + 1);
            add_label(view, label);
        }
        for (int column = 0; column < width && view->cell_count < VIEW_MOST_CELLS; column++) {
            Cell *cell = &view->cells[view->cell_count++];
            *cell = model;
            cell->x = 2 * column + shift * row;
            cell->y = 2 * row;
            cell->name[0] = name_column(naming, column);
        }
    }
}

void view_put(BoardView *view, Grid grid, uint64_t bits, Piece piece) {
    for (int cell = 0; cell < grid.width * grid.height; cell++) {
        const int column = cell % grid.width, row = cell / grid.width;
        if (bits >> (grid.first + column * grid.across + row * grid.down) & 1)
            view->cells[cell].piece = piece;
    }
}

void view_set_score(BoardView *view, const char *const side_names[2], int first, int second) {
    snprintf(view->caption, sizeof view->caption, "%.16s %d, %.16s %d", wording(side_names[0]),
             first, wording(side_names[1]), second);
}

void view_touch(TouchedCells *touched, int cell) {
    if (touched->count < VIEW_MOST_TOUCHED) touched->cells[touched->count++] = cell;
}
