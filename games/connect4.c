/* Connect Four's options and notation: a position is the columns played, as in 4453. */
#include "games/connect4.h"

#include <string.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"

enum { WIDTH, HEIGHT };
static const Option OPTIONS[] = {
    [WIDTH] = {"width", 7, 1, GAME_MAX_MOVES, "columns; width * (height + 1) is at most 64", NULL},
    [HEIGHT] = {"height", 6, 1, 63, "rows", NULL},
    {0},
};

/* One character a column, so that a position needs no separators. */
static const char COLUMN_NAMES[GAME_MAX_MOVES + 1] = "123456789abcdefghijklmnopqrstuvw";

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    const int width = (int)options[WIDTH];
    const int height = (int)options[HEIGHT];
    if (width * (height + 1) > 64)
        return error_set(error, "a %d by %d board needs width * (height + 1) = %d bits; 64 fit",
                         width, height, width * (height + 1));
    *rules = (Rules)C4_RULES(width, height);
    /* A board too narrow for lines across may be tall enough for their shifts to overflow. */
    if (width < 4) rules->steps = bits_spread(1);
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    const int cells = rules->width * rules->height;
    return (GameDefaults){.opening_plies = cells >= 30 ? 6 : cells / 5,
                          .sample_plies = cells >= 42 ? 12 : cells * 2 / 7,
                          .solvable_plies = cells > 36 ? cells - 26 : 0,
                          .growth_depth = rules->width <= 7    ? 8
                                          : rules->width <= 12 ? 6
                                                               : 4};
}

static bool drop(const Rules *rules, const State *state, int64_t column, Move *move, Error *error) {
    if (column < 0 || column >= rules->width)
        return error_set(error, wording("there is no column %lld; they run from 1 to %d"),
                         (long long)column + 1, rules->width);
    const Bits cells = BITS_LOWEST(rules->height) << column * (rules->height + 1);
    const Bits cell = c4_playable(rules, c4_stones(state)) & cells;
    if (!cell) return error_set(error, wording("column %d is full"), (int)column + 1);
    *move = bits_first(cell);
    return true;
}

static bool drop_named(const Rules *rules, const State *state, const char *name, Move *move,
                       Error *error) {
    const char *found = memchr(COLUMN_NAMES, to_lower(*name), (size_t)rules->width);
    if (found || is_digit(*name))
        return drop(rules, state, found ? found - COLUMN_NAMES : *name - '1', move, error);
    return error_set(error, wording("'%.*s' is not a column; they run from 1 to %c"),
                     text_character_length(name), name, COLUMN_NAMES[rules->width - 1]);
}

static bool parse_move(const Rules *rules, const State *state, const char *word, Move *move,
                       Error *error) {
    int64_t number;
    if (is_digit(*word) && text_to_integer(word, &number))
        return drop(rules, state, number - 1, move, error);
    if (strlen(word) == 1) return drop_named(rules, state, word, move, error);
    return error_set(error, wording("'%.40s' is not a column"), word);
}

/* As in 4453,-2. More commas would make it a list of moves, which is refused, not misread. */
static bool starts_score(const char *text) {
    int64_t score;
    return *text == ',' && text_to_integer(text + 1, &score);
}

/* As data sets write a position: a mark for each cell, such as x, o and b, or 1, -1 and 0. */
static bool lists_cells(const Rules *rules, const char *text) {
    const size_t length = strspn(text, "xobXOB012._-,;/|[]\"' \t");
    int marks = 0, non_columns = 0, non_digits = 0;
    for (size_t i = 0; i < length; i++) {
        const bool is_minus = text[i] == '-' && text[i + 1] == '1';
        marks += strchr("xobXOB012._-", text[i]) && !is_minus;
        non_columns += strchr("xobXOB0._-", text[i]) != NULL;
        non_digits += strchr("xoXO._", text[i]) != NULL;
    }
    if (non_digits >= rules->width) return true; /* one row of a drawing */
    return non_columns && marks >= rules->width * rules->height;
}

static bool parse_moves(const Rules *rules, const char *text, ParsedPosition *parsed,
                        Error *error) {
    for (int ply = 1; !ends_word(*text) && !starts_score(text); ply++) {
        const State state = *parsed->state;
        Move move;
        if (game_over(rules, &state)) return error_set(error, "move %d: the game is over", ply);
        if (!drop_named(rules, &state, text, &move, error))
            return error_prefix(error, "move %d", ply);
        game_play(rules, &state, move, parsed->state);
        text++;
    }
    parsed->rest = text;
    return true;
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    if (parse_moves(rules, text, parsed, error)) return true;
    if (!lists_cells(rules, text)) return false;
    return error_set(error, "this is a board, cell by cell, where moves are needed: write the "
                            "columns that were played, as in 4453");
}

static Grid grid_of(const Rules *rules) {
    return (Grid){rules->width, rules->height, .first = rules->height - 1,
                  .across = rules->height + 1, .down = -1};
}

/* X begins. */
static void print_board(const Rules *rules, const State *state, FILE *out) {
    const Bits stones[] = {state->mine, state->theirs};
    print_grid(grid_of(rules), stones[game_mover(state)], stones[!game_mover(state)], out);
}

static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    layout_columns(view, rules->width, rules->height);
    view_put(view, grid_of(rules), state->mine, view->sides[game_mover(state)]);
    view_put(view, grid_of(rules), state->theirs, view->sides[!game_mover(state)]);
}

static void touch(const Rules *rules, const State *state UNUSED, Move move, TouchedCells *touched) {
    const int column = move / (rules->height + 1);
    const int level = move % (rules->height + 1);
    view_touch(touched, (rules->height - 1 - level) * rules->width + column);
}

static MoveName name_move(const Rules *rules, const State *state UNUSED, Move move) {
    return move_name("%c", COLUMN_NAMES[move / (rules->height + 1)]);
}

/* Pascal Pons's scale: 1 for a win with the winner's last stone, 2 with the one before, ... */
static int score(const Rules *rules, const State *state, Score value) {
    if (!value) return 0;
    const int stones_at_end = bits_count(c4_stones(state)) + score_plies(value);
    const int earliness = (rules->width * rules->height + 2 - stones_at_end) / 2;
    return value > 0 ? earliness : -earliness;
}

const GameInfo GAME_INFO = {
    .name = "connect4",
    .alias = "puissance4",
    .summary = "Connect Four",
    .notation = "position 4453 (the columns played), move 4",
    .options = OPTIONS,
    .in_default_runs = true,
    .side_names = {"X", "O"},
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print_board = print_board,
    .name_move = name_move,
    .score = score,
    .parse_move = parse_move, /* which explains its own refusals */
    .view = fill_view,
    .touch = touch,
};
