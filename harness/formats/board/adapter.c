#include "harness/formats/board/adapter.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "games/support/layouts.h"
#include "harness/formats/board/board.h"
#include "harness/model/labels.h"

static int line_length(const char *line) { return (int)strcspn(line, "\n"); }

static const char *next_line(const char *line) {
    line += line_length(line);
    return line + (*line == '\n');
}

static Piece piece_of(BoardKind kind, const BoardView *view, char letter) {
    if (letter == '.') return (Piece){.shape = PIECE_NONE};
    if (letter < ' ' || letter > '~') letter = '?';
    if (kind == BOARD_CHESS) return layout_chessman(letter);
    if (letter != 'X' && letter != 'O')
        return (Piece){PIECE_FIGURE, COLOUR_BLACK, .letter = letter};
    if (kind == BOARD_SQUARES) return letter == 'X' ? LAYOUT_CROSS : LAYOUT_RING;
    return view->sides[letter == 'O'];
}

static void read_grid(BoardKind kind, const char *line, int height, BoardView *view) {
    static void (*const LAYOUTS[])(BoardView *, int, int) = {[BOARD_SQUARES] = layout_squares,
                                                             [BOARD_COLUMNS] = layout_columns,
                                                             [BOARD_OTHELLO] = layout_felt,
                                                             [BOARD_CHESS] = layout_chessboard};
    const int width = line_length(line);
    if (width + height > VIEW_MOST_LABELS || width * height > VIEW_MOST_CELLS) return;
    LAYOUTS[kind](view, width, height);
    for (int row = 0; row < height; row++, line = next_line(line))
        for (int column = 0; column < width && column < line_length(line); column++)
            view->cells[row * width + column].piece = piece_of(kind, view, line[column]);
}

static int count_letter(const BoardView *view, char letter) {
    int count = 0;
    for (int i = 0; i < view->cell_count; i++)
        count += view->cells[i].piece.letter == letter;
    return count;
}

static void read_heaps(const char *line, int height, BoardView *view) {
    if (height > VIEW_MOST_LABELS) return;
    layout_heaps(view, height);
    for (int heap = 0; heap < height; heap++, line = next_line(line))
        view->cells[heap].piece.count = line_length(line);
}

static void read_pits(const char *text, const char *const *side_names, BoardView *view) {
    int seeds[VIEW_MOST_LABELS - 2], count = 0;
    for (int64_t number; count < LENGTH(seeds) && text_take_integer(&text, &number);)
        seeds[count++] = (int)number;
    if (count < 2 || count % 2 || *text_skip_space(text)) return;
    layout_pits(view, count / 2 - 1, side_names);
    for (int i = 0; i < count; i++)
        view->cells[i].piece.count = seeds[i];
}

void adapter_view(const Variant *variant, const State *state, BoardView *view) {
    const GameInfo *info = variant->game->info;
    const BoardKind kind = info->board_kind;
    if (info->is_in_check && info->is_in_check(state)) view->alert = "in check";
    if (!info->print_board || kind == BOARD_TEXT) return;

    const char *const side_names[] = {label_side(variant->game, 0), label_side(variant->game, 1)};
    char *text = board_text(variant, state);
    int height = 0;
    for (const char *line = text; *line; line = next_line(line))
        height++;
    if (kind == BOARD_HEAPS)
        read_heaps(text, height, view);
    else if (kind == BOARD_PITS)
        read_pits(text, side_names, view);
    else
        read_grid(kind, text, height, view);
    if (kind == BOARD_OTHELLO && view->cell_count)
        view_set_score(view, side_names, count_letter(view, 'X'), count_letter(view, 'O'));
    free(text);
}

void adapter_touch(const Variant *variant, const State *state, Move move, TouchedCells *touched) {
    const Game *game = variant->game;
    int64_t pit;
    if (game->info->board_kind != BOARD_PITS ||
        !text_to_integer(game->info->name_move(variant->rules, state, move).text, &pit))
        return;
    BoardView view = {0};
    adapter_view(variant, state, &view);
    const int pits = view.cell_count / 2 - 1;
    if (pit >= 1 && pit <= pits)
        view_touch(touched, layout_pit(pits, game->mover(state), (int)pit - 1));
}

void adapter_explain_refusal(const Variant *variant, const State *state, const char *word,
                             Error *error) {
    const GameInfo *info = variant->game->info;
    const int side = variant->game->mover(state);
    BoardView view = {0};
    adapter_view(variant, state, &view);
    /* A game that reads its own moves may spell them in any way. */
    if (!view.cell_count || (info->parse_move && info->board_kind != BOARD_CHESS)) return;
    switch (info->board_kind) {
    case BOARD_SQUARES: layout_check_square(&view, word, error); break;
    case BOARD_OTHELLO: layout_check_flip(&view, word, error); break;
    case BOARD_CHESS: layout_check_chessman(&view, side, word, error); break;
    case BOARD_HEAPS: layout_check_heap(&view, word, error); break;
    case BOARD_PITS: layout_check_pit(&view, side, word, error); break;
    default: break;
    }
}
