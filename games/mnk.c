/* The m,n,k game's options. */
#include "games/mnk/notation.h"
#include "games/support/notation.h"

enum { WIDTH, HEIGHT, K };
static const Option OPTIONS[] = {
    [WIDTH] = {"width", 5, 1, 26, "columns; the board has at most 64 cells", NULL},
    [HEIGHT] = {"height", 5, 1, 64, "rows", NULL},
    [K] = {"k", 4, 1, 64, "stones in a row to win", NULL},
    {0},
};

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    const int width = (int)options[WIDTH];
    const int height = (int)options[HEIGHT];
    const int k = (int)options[K];
    if (width * height > 64)
        return error_set(error, "a %d by %d board has %d cells; 64 fit", width, height,
                         width * height);
    if (k > width && k > height)
        return error_set(error, "no line of k=%d fits a %d by %d board", k, width, height);
    *rules = mnk_rules(width, height, k);
    return true;
}

const GameInfo GAME_INFO = {
    .name = "mnk",
    .summary = "k in a row on a board of up to 64 cells",
    .notation = "positions and moves as in tictactoe",
    .options = OPTIONS,
    .in_default_runs = true,
    .side_names = {"O", "X"},
    .configure = configure,
    .defaults = mnk_defaults,
    .parse = mnk_parse,
    .print = mnk_print,
    .print_board = mnk_print_board,
    .name_move = mnk_name_move,
    .score = score_as_hundred,
    .view = mnk_view,
    .touch = mnk_touch,
    .explain_refusal = mnk_explain_refusal,
};
