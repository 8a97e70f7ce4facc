/* A coloured board paints its own background, so it reads alike on dark and light terminals. */
#include "harness/formats/board/terminal.h"

#include <string.h>

#include "base/phrase.h"
#include "base/text.h"

/* Numbers among xterm's 256 colours: for a piece, a cell, a cell that has changed, and text. */
static const struct {
    int piece, ground, lit, writing;
} SHADES[COLOUR_COUNT] = {
    [COLOUR_PAPER] = {245, 255, 222, 240},   [COLOUR_BLACK] = {16, 16, 240, 231},
    [COLOUR_WHITE] = {231, 231, 222, 16},    [COLOUR_RED] = {196, 160, 203, 231},
    [COLOUR_YELLOW] = {226, 226, 229, 16},   [COLOUR_GREEN] = {28, 28, 70, 226},
    [COLOUR_BLUE] = {26, 19, 27, 153},       [COLOUR_LIGHT_WOOD] = {137, 137, 178, 16},
    [COLOUR_DARK_WOOD] = {94, 94, 136, 231},
};

typedef struct {
    const Board *board;
    Look look;
    FILE *out;
    Extent extent;     /* of the cells alone */
    int width, margin; /* of a cell, and left of the first */
    int column;        /* that has been reached in this line */
} Drawing;

static void set_colours(const Drawing *drawing, int ink, int ground) {
    if (drawing->look.has_colour) fprintf(drawing->out, "\033[1;38;5;%d;48;5;%dm", ink, ground);
}

static void reset_colours(const Drawing *drawing) {
    if (drawing->look.has_colour) fputs("\033[0m", drawing->out);
}

static void move_to(Drawing *drawing, int column) {
    for (; drawing->column < column; drawing->column++)
        fputc(' ', drawing->out);
}

static Phrase glyph_of(const Drawing *drawing, const Piece *piece) {
    const Phrase letter = {{piece->letter}};
    const bool is_numbered = piece->shape == PIECE_DISC && piece->count;
    if (is_numbered && (drawing->look.has_colour || !piece->letter))
        return phrase("%d", piece->count);
    if (!drawing->look.has_symbols) return letter;
    if (piece->shape == PIECE_DISC || piece->shape == PIECE_ROW) return phrase("●");
    /* The selector keeps a figure from becoming an emoji. */
    return piece->symbol ? phrase("%s\ufe0e", piece->symbol) : letter;
}

static const char *empty_mark(const Drawing *drawing, const Cell *cell) {
    static const char *const CROSSINGS[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const Board *board = drawing->board;
    if (board_marks(board, cell)->is_playable) return "*";
    if (cell->shape == CELL_BARE) return " ";
    if (!drawing->look.has_symbols) return ".";
    if (cell->shape != CELL_POINT) return "·";
    /* A point on an edge has a line to one side only, which picks an outer row or column. */
    const int row = 1 + board_has_line(board, cell, 0, -1) - board_has_line(board, cell, 0, 1);
    const int column = 1 + board_has_line(board, cell, -1, 0) - board_has_line(board, cell, 1, 0);
    return CROSSINGS[row][column];
}

/* Left of a cell's content if `across` is -1, and right of it if 1. */
static const char *flank(const Drawing *drawing, const Cell *cell, int across) {
    if (board_marks(drawing->board, cell)->is_touched) return across < 0 ? "[" : "]";
    if (cell->piece.shape == PIECE_NUMBER || cell->piece.shape == PIECE_DIE)
        return across < 0 ? "(" : ")";
    return drawing->look.has_symbols && board_has_line(drawing->board, cell, across, 0) ? "─" : " ";
}

/* The count, then the counters. What the last move took is left as dots. */
static void print_row(Drawing *drawing, const Cell *cell) {
    enum { MOST_SHOWN = 32 };
    const Piece *piece = &cell->piece;
    const int earlier = board_marks(drawing->board, cell)->before.count;
    drawing->column += fprintf(drawing->out, "%s%2d%s ", flank(drawing, cell, -1), piece->count,
                               flank(drawing, cell, 1));
    const char *gone = drawing->look.has_symbols ? "·" : ".";
    for (int i = 0; (i < piece->count || i < earlier) && i < MOST_SHOWN; i++) {
        const bool is_there = i < piece->count;
        set_colours(drawing, SHADES[piece->colour].piece,
                    is_there ? SHADES[cell->colour].ground : SHADES[cell->colour].lit);
        fprintf(drawing->out, "%s%s ", i ? "" : " ",
                is_there ? glyph_of(drawing, piece).text : gone);
        drawing->column += i ? 2 : 3;
    }
    reset_colours(drawing);
    if (piece->count > MOST_SHOWN) drawing->column += fprintf(drawing->out, "+");
}

/* Brackets show where the move was made; colour shows all that it changed. */
static void print_cell(Drawing *drawing, const Cell *cell, int y) {
    const Piece *piece = &cell->piece;
    const bool is_changed = board_marks(drawing->board, cell)->is_changed;
    const int ground = is_changed ? SHADES[cell->colour].lit : SHADES[cell->colour].ground;
    const int writing = SHADES[cell->colour].writing;
    const int room = drawing->width - 2;
    /* A tall cell on the right has its piece low, so that the board looks alike turned round. */
    const bool is_upper_half = y == cell->y;
    const bool is_on_right = 2 * cell->x > drawing->extent.right;
    const bool is_blank = cell->is_tall && is_upper_half == is_on_right;

    set_colours(drawing, writing, ground);
    fputs(flank(drawing, cell, -1), drawing->out);
    if (is_blank) {
        fprintf(drawing->out, "%*s", room, "");
    } else if (piece->shape == PIECE_NUMBER) {
        fprintf(drawing->out, piece->count < 100 ? "%2d " : "%d", piece->count);
    } else {
        if (piece->shape == PIECE_DIE)
            set_colours(drawing, SHADES[piece->colour].writing, SHADES[piece->colour].ground);
        else if (piece->shape)
            set_colours(drawing, SHADES[piece->colour].piece, ground);
        fprintf(drawing->out, "%*s%s%*s", (room - 1) / 2, "",
                piece->shape ? glyph_of(drawing, piece).text : empty_mark(drawing, cell), room / 2,
                "");
        set_colours(drawing, writing, ground);
    }
    /* A disc's second digit takes the place of the right flank. */
    if (piece->shape != PIECE_DISC || piece->count < 10)
        fputs(flank(drawing, cell, 1), drawing->out);
    reset_colours(drawing);
    drawing->column += drawing->width;
}

/* In the middle of its place. A long one beside the board grows away from it. */
static void print_label(Drawing *drawing, const EdgeLabel *label, int place) {
    const int length = text_width(label->text);
    const int spare = drawing->width - length;
    if (spare < 2 && label->x < 0)
        move_to(drawing, place + spare - 1);
    else if (spare < 2 && label->x > drawing->extent.right)
        move_to(drawing, place + 1);
    else
        move_to(drawing, place + spare / 2);
    if (label->colour)
        set_colours(drawing, SHADES[label->colour].writing, SHADES[label->colour].ground);
    fputs(label->text, drawing->out);
    if (label->colour) reset_colours(drawing);
    drawing->column += length;
}

static void print_places(Drawing *drawing) {
    const Extent all = board_extent(drawing->board, true);
    /* Half a cell must be whole columns. */
    const int pitch = drawing->width + (all.has_offsets && drawing->width % 2);
    for (int y = all.top; y <= all.bottom; y += 2) {
        drawing->column = 0;
        for (int x = all.left; x <= all.right; x++) {
            const int place = drawing->margin + x * pitch / 2;
            const Cell *cell = board_cell_at(drawing->board, x, y);
            const EdgeLabel *label = board_label_at(drawing->board, x, y);
            if (cell) move_to(drawing, place);
            if (cell && cell->piece.shape == PIECE_ROW)
                print_row(drawing, cell);
            else if (cell)
                print_cell(drawing, cell, y);
            else if (label)
                print_label(drawing, label, place);
        }
        fputc('\n', drawing->out);
    }
}

/* Whose pieces are which, unless the sides are named after them. */
static void print_key(const Drawing *drawing, int person) {
    const Board *board = drawing->board;
    const Colour ground = board->view.cells[0].colour;
    bool has_playable = false;
    bool has_begun = false;
    for (int i = 0; i < board->view.cell_count; i++)
        has_playable |= board->marks[i].is_playable;
    for (int side = 0; side < 2; side++) {
        const Piece *piece = &board->view.sides[side];
        const Phrase glyph = glyph_of(drawing, piece);
        if (!piece->shape || !strcmp(glyph.text, board->side_names[side])) continue;
        fprintf(drawing->out, "%*s", has_begun ? 3 : drawing->margin, "");
        set_colours(drawing, SHADES[piece->colour].piece, SHADES[ground].ground);
        fprintf(drawing->out, " %s ", glyph.text);
        reset_colours(drawing);
        fprintf(drawing->out, " %s%s", board->side_names[side],
                side == person ? translate(board->language, " (you)") : "");
        has_begun = true;
    }
    if (has_playable)
        fprintf(drawing->out, translate(board->language, "%*s*  your moves"),
                has_begun ? 4 : drawing->margin, "");
    if (has_begun || has_playable) fputc('\n', drawing->out);
}

static void print_text(const char *text, FILE *out) {
    enum { MOST_SHOWN = 600 }; /* a tree's one line may be megabytes long */
    while (*text) {
        const size_t length = strcspn(text, "\n");
        const bool is_cut = length > MOST_SHOWN;
        fprintf(out, "   %.*s%s\n", is_cut ? MOST_SHOWN : (int)length, text, is_cut ? "..." : "");
        text += length;
        if (*text == '\n') text++;
    }
}

static Drawing measure(const Board *board, Look look, FILE *out) {
    const BoardView *view = &board->view;
    Drawing drawing = {
        .board = board, .look = look, .out = out, .extent = board_extent(board, false), .width = 3};
    for (int i = 0; i < view->cell_count; i++)
        if (view->cells[i].piece.shape == PIECE_NUMBER) drawing.width = 5;
    drawing.margin = drawing.width + 2;
    for (int i = 0; i < view->label_count; i++) {
        const int needed = text_width(view->labels[i].text) + 3;
        if (view->labels[i].x < 0 && needed > drawing.margin) drawing.margin = needed;
    }
    return drawing;
}

void terminal_print_board(const Board *board, int side, Look look, FILE *out) {
    Drawing drawing = measure(board, look, out);
    fputc('\n', out);
    if (board->text) {
        print_text(board->text, out);
    } else {
        print_places(&drawing);
        print_key(&drawing, side);
    }
    if (*board->view.caption) fprintf(out, "%*s%s\n", drawing.margin + 1, "", board->view.caption);
    fputc('\n', out);
}
