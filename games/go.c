/* Go's options and notation: a position is the moves played, named as in GTP. */
#include "games/go.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"
#include "games/support/wide_notation.h"

enum { SIZE, KOMI };
static const Option OPTIONS[] = {
    [SIZE] = {"size", 9, 2, GO_LARGEST, "lines a side", NULL},
    [KOMI] =
        DECIMAL_OPTION("komi", 7.5, -100, 100, "White's points for playing second: whole or half"),
    {0}};

static const char COLUMNS[] = "abcdefghjk"; /* Go has no column i */

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    const int size = (int)options[SIZE];
    const int64_t twice_komi = 2 * options[KOMI]; /* in fixed point, where OPTION_UNIT is 1 */
    if (twice_komi % OPTION_UNIT)
        return error_set(error, "komi is whole or half, as 7 and 7.5 are, not %g",
                         option_decimal(options[KOMI]));
    const Wide board = wide_square(size);
    const Wide inside = wide_square(size - 2) << (WIDE_ROW + 1); /* one down, one right */
    const Wide rim = board ^ inside;
    *rules = (Rules){.board = board,
                     .rim = rim,
                     .second_line = inside & go_beside(rim),
                     .size = size,
                     .komi = (int)(twice_komi / OPTION_UNIT)};
    go_fill_shapes(rules);
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    const int points = rules->size * rules->size;
    return (GameDefaults){.opening_plies = points < 25 ? 1 : 2,
                          .sample_plies = points / 4,
                          .growth_depth = points > 25 ? 3 : 4,
                          .solvable_plies = points > 4 ? NEVER_SOLVABLE : 0};
}

/* If the text starts with a point or a pass, steps over it. */
static bool take_move(const Rules *rules, const char **text, Move *move) {
    if (strncasecmp(*text, "pass", strlen("pass")) == 0) {
        *text += strlen("pass");
        *move = GO_PASS;
        return true;
    }
    const char *column = memchr(COLUMNS, to_lower(**text), (size_t)rules->size);
    const char *end = *text + 1;
    int64_t row;
    if (!column || !is_digit(*end) || !text_take_integer(&end, &row)) return false;
    if (row < 1 || row > rules->size) return false;
    *text = end;
    *move = (rules->size - (int)row) * WIDE_ROW + (int)(column - COLUMNS);
    return true;
}

static MoveName name_move(const Rules *rules, const State *state UNUSED, Move move) {
    return move == GO_PASS
               ? move_name("pass")
               : move_name("%c%d", COLUMNS[move % WIDE_ROW], rules->size - move / WIDE_ROW);
}

static bool check_legal(const Rules *rules, const State *state, Move move, Error *error) {
    const MoveName name = name_move(rules, state, move);
    const Wide empty = go_empty(rules, state);
    if (game_over(rules, state)) return error_set(error, "the game is over");
    if (move == GO_PASS) return true;
    if (!wide_has(empty, move)) return error_set(error, wording("%s is taken"), name.text);
    if (go_is_suicide(state, wide_at(move), empty))
        return error_set(error, wording("%s is suicide: the stone would have no liberty"),
                         name.text);
    if (wide_has(go_superko(rules, state), move))
        return error_set(error,
                         wording("%s would repeat an earlier board, which the ko rule forbids"),
                         name.text);
    return true;
}

static bool refuse_point(const Rules *rules, const char *word, Error *error) {
    enum { MOST_SHOWN = 8 };
    const int length = text_word_length(word);
    return error_set(error, wording("'%.*s' is not a point from a1 to %c%d%s, nor pass"),
                     length < MOST_SHOWN ? length : MOST_SHOWN, word, COLUMNS[rules->size - 1],
                     rules->size, to_lower(*word) == 'i' ? wording(" (there is no column i)") : "");
}

static bool parse_move(const Rules *rules, const State *state, const char *word, Move *move,
                       Error *error) {
    const char *rest = word;
    if (!take_move(rules, &rest, move) || *rest) return refuse_point(rules, word, error);
    return check_legal(rules, state, *move, error);
}

/* Steps over spaces and commas if another move follows them. Otherwise the position ends at `text`.
 * A point with a colon, as in "b1:-8", is a move's score and no part of the position. A word such
 * as "i5" counts as a move, so that it is refused with the reason. */
static const char *skip_to_move(const Rules *rules, const char *text) {
    const char *word = text + strspn(text, " \t,");
    const char *rest = word;
    Move move;
    if (take_move(rules, &rest, &move)) return *rest == ':' ? text : word;
    const bool is_in_column_i = to_lower(*word) == 'i' && is_digit(word[1]);
    return is_in_column_i ? word : text;
}

/* Superko looks back, so the earlier states are kept. */
static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    /* A move takes at least two characters. */
    const size_t most_moves = strnlen(text, 2 * (size_t)MAX_LISTED_MOVES) / 2;
    State *past = aligned_alloc(_Alignof(State), (most_moves + 1) * sizeof(State));
    parsed->storage = past;
    if (!past) return error_fail(error, "out of memory");
    *past = (State){.last = MOVE_NONE};
    size_t count = 0;
    for (; !ends_word(*text); count++) {
        Move move;
        if (count == MAX_LISTED_MOVES)
            return error_set(error, "more than %d moves", MAX_LISTED_MOVES);
        const bool is_legal = take_move(rules, &text, &move)
                                  ? check_legal(rules, &past[count], move, error)
                                  : refuse_point(rules, text, error);
        if (!is_legal) return error_prefix(error, "move %zu", count + 1);
        game_play(rules, &past[count], move, &past[count + 1]);
        text = skip_to_move(rules, text);
    }
    *parsed->state = past[count];
    parsed->rest = text;
    return true;
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    wide_print(rules->size, go_stones_of(state, 0), go_stones_of(state, 1), '\n', out);
    fputc('\n', out);
}

static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    const Wide black = go_stones_of(state, 0);
    const Wide white = go_stones_of(state, 1);
    const Wide empty = go_empty(rules, state);
    view->sides[0] = (Piece){PIECE_DISC, COLOUR_BLACK, .letter = 'X'};
    view->sides[1] = (Piece){PIECE_DISC, COLOUR_WHITE, .letter = 'O'};
    view_add_grid(view, rules->size, rules->size,
                  (Cell){.shape = CELL_POINT, .colour = COLOUR_LIGHT_WOOD}, GRID_WITHOUT_I);
    wide_put(view, rules->size, black, view->sides[0]);
    wide_put(view, rules->size, white, view->sides[1]);
    if (game_over(rules, state))
        snprintf(view->caption, sizeof view->caption, wording("Black %d, White %d and komi %g"),
                 go_area(black, white, empty), go_area(white, black, empty), rules->komi / 2.0);
    else
        snprintf(view->caption, sizeof view->caption, "Komi %g%s", rules->komi / 2.0,
                 state->passes ? wording("; another pass ends the game") : "");
}

static void touch(const Rules *rules, const State *state UNUSED, Move move, TouchedCells *touched) {
    if (move != GO_PASS) view_touch(touched, wide_place(rules->size, move));
}

const GameInfo GAME_INFO = {
    .name = "go",
    .summary = "Go with area scoring: stones that are not captured count as alive",
    .notation = "position e5c4pass (the moves played), move d4 (no column i) or pass",
    .options = OPTIONS,
    .side_names = {TRANSLATABLE("Black"), TRANSLATABLE("White")},
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print_board = print_board,
    .name_move = name_move,
    .score = score_as_margin,
    .parse_move = parse_move,
    .view = fill_view,
    .touch = touch,
    .formats = GAME_FORMAT_GTP | GAME_FORMAT_GTP_STONES,
    .sgf_game = 1, /* GM[1] */
    .counts_half_points = true,
};
