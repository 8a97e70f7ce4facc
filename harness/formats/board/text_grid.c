#include "harness/formats/board/text_grid.h"

#include <string.h>

#include "games/support/layouts.h"

static int line_length(const char *line) { return (int)strcspn(line, "\n"); }

static const char *next_line(const char *line) {
    line += line_length(line);
    return *line == '\n' ? line + 1 : line;
}

static Piece piece_of(char letter) {
    if (letter == '.') return (Piece){.shape = PIECE_NONE};
    if (letter == 'X') return LAYOUT_CROSS;
    if (letter == 'O') return LAYOUT_RING;
    if (letter < ' ' || letter > '~') letter = '?';
    return (Piece){.shape = PIECE_FIGURE, .colour = COLOUR_BLACK, .letter = letter};
}

void text_grid_read(const char *rows, BoardView *view) {
    const int width = line_length(rows);
    int height = 0;
    for (const char *line = rows; *line; line = next_line(line))
        height++;
    if (width + height > VIEW_MOST_LABELS || width * height > VIEW_MOST_CELLS) return;

    layout_squares(view, width, height);
    const char *line = rows;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width && column < line_length(line); column++)
            view->cells[row * width + column].piece = piece_of(line[column]);
        line = next_line(line);
    }
}
