/* Drawings get printed, so cells are pale, white pieces are hollow, and the last move is framed. */
#include "harness/formats/board/dot_board.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const struct {
    const char *ink, *ground;
} SHADES[COLOUR_COUNT] = {
    [COLOUR_PAPER] = {"black", "white"},         [COLOUR_BLACK] = {"black", "#bbbbbb"},
    [COLOUR_WHITE] = {"black", "white"},         [COLOUR_RED] = {"#c0301a", "#f6cfc8"},
    [COLOUR_YELLOW] = {"#8a6500", "#fff3b0"},    [COLOUR_GREEN] = {"#17693d", "#d5ecdc"},
    [COLOUR_BLUE] = {"#0064a3", "#e0ecf8"},      [COLOUR_LIGHT_WOOD] = {"#8a6a40", "#f7eedd"},
    [COLOUR_DARK_WOOD] = {"#5c3d1e", "#d9c3a5"},
};

typedef struct {
    const Board *board;
    bool has_labels;
    int span; /* a cell's, in the table's columns: 2 where rows are offset */
    int size; /* of a cell, in points */
    FILE *out;
} Drawing;

void dot_print_text(const char *text, FILE *out) {
    char *copy = memory_printf("%s", text);
    char *rest = copy;
    while (rest) {
        char *line = strsep(&rest, "\n");
        text_make_printable(line);
        for (const char *at = line; *at; at++) {
            if (*at == '\\') /* Graphviz would read \N or \G as a name */
                fputs("\\\\", out);
            else if (strchr("<>&\"", *at))
                fprintf(out, "&#%d;", *at);
            else
                fputc(*at, out);
        }
        if (rest) fputs(*line ? "<br/>" : " <br/>", out); /* Graphviz 14 drops an empty line */
    }
    free(copy);
}

static void print_piece(const Piece *piece, FILE *out) {
    enum { MOST_DOTS = 9 };
    const bool is_white = piece->colour == COLOUR_WHITE;
    const char *disc = is_white ? "○" : "●";
    fprintf(out, "<font color=\"%s\"%s>", SHADES[piece->colour].ink,
            piece->shape == PIECE_FIGURE ? " point-size=\"15\"" : "");
    if (piece->shape == PIECE_ROW && piece->count > 0 && piece->count <= MOST_DOTS)
        for (int i = 0; i < piece->count; i++)
            fputs(disc, out);
    else if (piece->shape == PIECE_ROW || piece->shape == PIECE_NUMBER)
        fprintf(out, "%d", piece->count);
    else if (piece->symbol)
        dot_print_text(is_white && piece->outline ? piece->outline : piece->symbol, out);
    else
        dot_print_text(piece->shape == PIECE_DISC ? disc : (char[]){piece->letter, '\0'}, out);
    fputs(piece->letter || piece->symbol || piece->shape == PIECE_NUMBER ? "</font>" : " </font>",
          out);
}

/* The lines of an empty point are the inner sides of its four quarters. */
static void print_crossing(const Drawing *drawing, const Cell *point) {
    enum { RIGHT_SIDE = 1, BOTTOM_SIDE = 2 };
    static const char *const SIDES[] = {"", "r", "b", "rb"};
    const Board *board = drawing->board;
    const int up = board_has_line(board, point, 0, -1) ? RIGHT_SIDE : 0;
    const int left = board_has_line(board, point, -1, 0) ? BOTTOM_SIDE : 0;
    const int right = board_has_line(board, point, 1, 0) ? BOTTOM_SIDE : 0;
    const int down = board_has_line(board, point, 0, 1) ? RIGHT_SIDE : 0;
    const int quarters[] = {up + left, right, down, 0}; /* row by row */
    fputs("<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr>", drawing->out);
    for (int i = 0; i < LENGTH(quarters); i++) {
        fprintf(drawing->out, "%s<td width=\"%d\" height=\"%d\"", i == 2 ? "</tr><tr>" : "",
                drawing->size / 2, drawing->size / 2);
        if (quarters[i])
            fprintf(drawing->out, " border=\"1\" color=\"#777777\" sides=\"%s\"",
                    SIDES[quarters[i]]);
        fputs("></td>", drawing->out);
    }
    fputs("</tr></table>", drawing->out);
}

static const char *background_of(const Cell *cell, const CellMarks *marks) {
    if (marks->is_touched) return "#ffd54f";
    if (marks->is_changed) return "#fff3c4";
    return SHADES[cell->colour].ground;
}

static void print_cell(const Drawing *drawing, const Cell *cell) {
    const CellMarks *marks = board_marks(drawing->board, cell);
    const bool is_row = cell->piece.shape == PIECE_ROW;
    FILE *out = drawing->out;
    fprintf(out, "<td width=\"%d\" height=\"%d\" bgcolor=\"%s\"", drawing->size, drawing->size,
            background_of(cell, marks));
    if (drawing->span > 1) fprintf(out, " colspan=\"%d\"", drawing->span);
    if (cell->is_tall) fputs(" rowspan=\"2\"", out);
    /* A table has no hexagons, but rounded bricks have the same neighbours. */
    if (cell->shape == CELL_HEXAGON) fputs(" style=\"rounded\"", out);
    if (marks->is_touched)
        fputs(" color=\"black\"", out);
    else if (cell->shape == CELL_POINT || cell->shape == CELL_BARE)
        fputs(" border=\"0\"", out);
    fputs(is_row ? " align=\"left\">" : ">", out);
    if (is_row && !drawing->has_labels) {
        dot_print_text(cell->name, out);
        fputc(' ', out);
    }
    if (cell->piece.shape)
        print_piece(&cell->piece, out);
    else if (cell->shape == CELL_POINT)
        print_crossing(drawing, cell);
    fputs("</td>", out);
}

static void print_label(const Drawing *drawing, const EdgeLabel *label) {
    fprintf(
        drawing->out,
        "<td border=\"0\" colspan=\"%d\" bgcolor=\"%s\"><font point-size=\"8\" color=\"#444444\">",
        drawing->span, SHADES[label->colour].ground);
    dot_print_text(*label->text ? label->text : " ", drawing->out);
    fputs("</font></td>", drawing->out);
}

static void print_places(const Drawing *drawing, Extent extent) {
    const int step = 2 / drawing->span;
    FILE *out = drawing->out;
    /* Graphviz shares out a spanning cell's width unevenly, unless a row sets every column's. */
    if (extent.has_offsets) {
        fputs("<tr>", out);
        for (int x = extent.left; x < extent.right + 2; x++)
            fprintf(out, "<td border=\"0\" width=\"%d\"></td>", drawing->size / 2);
        fputs("</tr>", out);
    }
    for (int y = extent.top; y <= extent.bottom; y += 2) {
        fputs("<tr>", out);
        int x = extent.left;
        while (x <= extent.right) {
            const Cell *cell = board_cell_at(drawing->board, x, y);
            const EdgeLabel *label =
                drawing->has_labels ? board_label_at(drawing->board, x, y) : NULL;
            if (cell) {
                if (cell->y == y) print_cell(drawing, cell); /* not a tall cell's lower half */
                x += 2;
            } else if (label) {
                print_label(drawing, label);
                x += 2;
            } else {
                fputs("<td border=\"0\"></td>", out);
                x += step;
            }
        }
        fputs("<td border=\"0\"></td></tr>", out); /* Graphviz refuses an empty row */
    }
}

static void print_text(const char *text, FILE *out) {
    char *copy = memory_printf("%s", text);
    char *rest = copy;
    do {
        fputs("<tr><td border=\"0\" align=\"left\"><font face=\"monospace\">", out);
        dot_print_text(strsep(&rest, "\n"), out);
        fputs(" </font></td></tr>", out);
    } while (rest && *rest);
    free(copy);
}

void dot_print_board(const Board *board, bool has_labels, FILE *out) {
    const Extent extent = board_extent(board, has_labels);
    Drawing drawing = {.board = board,
                       .has_labels = has_labels,
                       .span = extent.has_offsets ? 2 : 1,
                       .size = 16,
                       .out = out};
    for (int i = 0; i < board->view.cell_count; i++) {
        const PieceShape shape = board->view.cells[i].piece.shape;
        if (shape == PIECE_FIGURE || shape == PIECE_NUMBER) drawing.size = 20;
    }
    fputs("<font point-size=\"11\"><table border=\"0\" cellborder=\"1\" cellspacing=\"0\" "
          "cellpadding=\"0\" color=\"#aaaaaa\" bgcolor=\"white\">",
          out);
    if (board->text)
        print_text(board->text, out);
    else
        print_places(&drawing, extent);
    fputs("</table></font>", out);
}
