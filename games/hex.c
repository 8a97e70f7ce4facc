/* Hex's options and notation: a position is its rows and the side to move, as in mnk. */
#include "games/hex.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"
#include "games/support/wide_notation.h"

enum { SIZE };
static const Option OPTIONS[] = {[SIZE] = {"size", 11, 2, WIDE_ROW, "cells a side", NULL}, {0}};

static bool configure(Rules *rules, const int64_t *options, Error *error UNUSED) {
    const int size = (int)options[SIZE];
    const Wide board = wide_square(size);
    const Wide left = board & WIDE_FIRST_COLUMN;
    *rules = (Rules){board,
                     {wide_row(size, 0), left},
                     {wide_row(size, size - 1), left << (size - 1)},
                     .size = size};
    for (int place = 0; place < size * size; place++) {
        /* In half cells from the centre. */
        const int cell = wide_cell(size, place);
        const int x = 2 * (place % size) - size + 1;
        const int y = 2 * (place / size) - size + 1;
        const int distance = (abs(x) + abs(y) + abs(x + y)) / 2;
        rules->centrality[cell] = (uint8_t)(2 * size - distance);
        for (int i = 0; i < LENGTH(rules->middles); i++)
            if (4 * distance <= (3 - i) * size) rules->middles[i] |= wide_at(cell);
    }
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    const int cells = rules->size * rules->size;
    return (GameDefaults){.opening_plies = cells < 9 ? 1 : 2,
                          .sample_plies = cells / 5,
                          .growth_depth = cells > 49   ? 2
                                          : cells > 16 ? 3
                                                       : 5,
                          .solvable_plies = cells > 25 ? cells - cells / 3 : 0};
}

static Wide stones_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    char letters[WIDE_CELLS] = "";
    if (*text && !grid_read_letters(rules->size, rules->size, &text, letters, error)) return false;
    Wide stones[2] = {0}, joined[2];
    for (int place = 0; place < rules->size * rules->size; place++)
        if (letters[place]) stones[letters[place] == 'O'] |= wide_at(wide_cell(rules->size, place));
    const int lead = wide_count(stones[0]) - wide_count(stones[1]);
    const int mover = text_take_word(&text, "X") ? 0 : text_take_word(&text, "O") ? 1 : lead > 0;
    for (int side = 0; side < 2; side++)
        joined[side] = hex_chain(stones[side] & rules->near_edges[side], stones[side]);
    *parsed->state =
        (State){stones[mover], stones[!mover], joined[0] | joined[1], mover, MOVE_NONE};
    parsed->rest = text;
    if (abs(lead) > 1 || lead == (mover ? -1 : 1))
        return error_set(error,
                         "impossible position: %c is to move, and X has %d stones and O has %d",
                         "XO"[mover], wide_count(stones[0]), wide_count(stones[1]));
    if (joined[mover] & rules->far_edges[mover])
        return error_set(error, "impossible position: %c has played after %c won", "OX"[mover],
                         "XO"[mover]);
    return true;
}

static void print(const Rules *rules, const State *state, FILE *out) {
    wide_print(rules->size, stones_of(state, 0), stones_of(state, 1), '/', out);
    fprintf(out, " %c", "XO"[state->mover]);
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    wide_print(rules->size, stones_of(state, 0), stones_of(state, 1), '\n', out);
    fputc('\n', out);
}

/* The labels have the colours of the sides whose edges they lie on. */
static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    view->sides[0] = (Piece){PIECE_DISC, COLOUR_RED, 'X', .symbol = "X"};
    view->sides[1] = (Piece){PIECE_DISC, COLOUR_BLUE, 'O', .symbol = "O"};
    view_add_grid(view, rules->size, rules->size,
                  (Cell){.shape = CELL_HEXAGON, .colour = COLOUR_LIGHT_WOOD}, GRID_FROM_TOP);
    for (int i = 0; i < view->label_count; i++)
        view->labels[i].colour = view->sides[view->labels[i].y >= 0].colour;
    for (int side = 0; side < 2; side++)
        wide_put(view, rules->size, stones_of(state, side), view->sides[side]);
    snprintf(view->caption, sizeof view->caption, "%s",
             wording("X joins top and bottom, O left and right"));
}

static void touch(const Rules *rules, const State *state UNUSED, Move move, TouchedCells *touched) {
    view_touch(touched, wide_place(rules->size, move));
}

static void explain_refusal(const Rules *rules, const State *state, const char *word,
                            Error *error) {
    BoardView view = {0};
    fill_view(rules, state, &view);
    if (strncasecmp(word, "swap", strlen("swap")) == 0)
        error_write(error, ERROR_INPUT, wording("this Hex has no swap rule"));
    layout_check_square(&view, word, error);
}

static MoveName name_move(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    return move_name("%c%d", 'a' + move % WIDE_ROW, move / WIDE_ROW + 1);
}

const GameInfo GAME_INFO = {
    .name = "hex",
    .summary = "Hex: X joins the top to the bottom, and O the left to the right",
    .notation = "position \"X../.O./... X\" (the side to move is optional), move a1 (top left)",
    .options = OPTIONS,
    .side_names = {"X", "O"},
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .print_board = print_board,
    .name_move = name_move,
    .score = score_as_hundred,
    .view = fill_view,
    .touch = touch,
    .explain_refusal = explain_refusal,
    .formats = GAME_FORMAT_GTP | GAME_FORMAT_GTP_STONES,
    .sgf_game = 11,
};
