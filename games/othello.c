/* Othello's options and notation: a position is its squares and the side to move, as in OBF
 * files, or a transcript such as f5d6. */
#include "games/othello.h"

#include <string.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"

extern const GameInfo GAME_INFO;

enum { SIZE };
static const Option OPTIONS[] = {[SIZE] = {"size", 8, 4, 8, "squares a side: 4, 6 or 8", NULL},
                                 {0}};

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    const int size = (int)options[SIZE];
    if (size % 2) return error_set(error, "size is 4, 6 or 8, not %d", size);
    *rules = (Rules)OTHELLO_RULES(size);
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    static const GameDefaults BY_SIZE[] = {{3, 3, 10, 3}, {6, 10, 7, 18}, {8, 20, 6, 46}};
    return BY_SIZE[rules->size / 2 - 2];
}

static State start(const Rules *rules) {
    const Bits first = bit_at(9 * (rules->size / 2 - 1));
    return othello_state(rules, first << 1 | first << 8, first | first << 9, 0);
}

/* The square of the n-th character of a position. */
static Bits square_at(const Rules *rules, int n) {
    return bit_at(n / rules->size * 8 + n % rules->size);
}

/* 0 for black, 1 for white, -1 for neither. */
static int colour_of(char c) {
    c = to_lower(c);
    return c == 'x' || c == '*' ? 0 : c == 'o' ? 1 : -1;
}

static bool ends_field(char c) { return ends_word(c) || c == '%'; }

/* -1 if none is named. */
static int take_mover(const char **text) {
    if (text_take_word(text, "black") || text_take_word(text, "b")) return 0;
    if (text_take_word(text, "white") || text_take_word(text, "w")) return 1;
    const char *at = text_skip_space(*text);
    if (!*at || !ends_field(at[1])) return -1;
    *text = at + 1;
    return colour_of(*at);
}

/* Spaces may part the rows, or all the squares. */
static bool parse_board(const Rules *rules, const char *text, ParsedPosition *parsed,
                        Error *error) {
    const int squares = rules->size * rules->size;
    Bits discs[2] = {0};
    const bool is_spaced = is_space(text[1]);
    int count = 0;
    for (;; text++) {
        if (count < squares && (is_spaced || count % rules->size == 0))
            text = text_skip_space(text);
        if (ends_field(*text)) break;
        const int colour = colour_of(*text);
        if (*text == '/') continue;
        if (colour < 0 && *text != '.' && *text != '-')
            return error_set(error, "square %d: '%.*s' is not X, O, '.' or '-'", count + 1,
                             text_character_length(text), text);
        if (colour >= 0 && count < squares) discs[colour] |= square_at(rules, count);
        count++;
    }
    if (count != squares)
        return error_set(error, "the board has %d squares, but needs %d, then a space and X or O",
                         count, squares);

    const int mover = take_mover(&text);
    if (mover < 0) return error_set(error, "the side to move, X or O, must follow the squares");
    const State first = start(rules);
    if ((first.mine | first.theirs) & ~(discs[0] | discs[1]))
        return error_set(error, "impossible position: the four centre squares are never empty");
    *parsed->state = othello_state(rules, discs[mover], discs[!mover], mover);
    parsed->rest = text;
    return true;
}

static const char *const PASS_ALIASES[] = {"pa", "ps", "--",
                                           NULL}; /* Edax's, and PGN's null move */

/* 0 if the text starts with no pass. */
static int pass_length(const char *text) {
    if (strncasecmp(text, "pass", 4) == 0) return 4;
    for (const char *const *alias = PASS_ALIASES; *alias; alias++)
        if (strncasecmp(text, *alias, 2) == 0) return 2;
    return 0;
}

/* Steps over spaces if a move follows them, and not an answer such as G8:+18. */
static const char *skip_to_move(const char *text) {
    const char *word = text_skip_space(text);
    const char *square = word + pass_length(word);
    const bool is_move = (square > word && ends_field(*square)) ||
                         (is_letter(square[0]) && is_digit(square[1]) && square[2] != ':');
    return is_move ? word : text;
}

/* Passes may be left out, as they are in published games. */
static bool parse_transcript(const Rules *rules, const char *text, ParsedPosition *parsed,
                             Error *error) {
    State state = start(rules), next;
    for (int number = 1; !ends_field(*text); number++) {
        if (game_over(rules, &state)) return error_set(error, "move %d: the game is over", number);
        const bool must_pass = !state.moves;
        if (must_pass) {
            game_play(rules, &state, OTHELLO_PASS, &next);
            state = next;
        }
        if (pass_length(text)) {
            if (!must_pass)
                return error_set(error, "move %d: cannot pass with a move to play", number);
            text = skip_to_move(text + pass_length(text));
            continue;
        }
        const int column = to_lower(text[0]) - 'a', row = text[1] - '1';
        if (column < 0 || column >= rules->size || row < 0 || row >= rules->size)
            return error_set(error, "move %d: '%.2s' is not a square", number, text);
        if (!(state.moves & bit_at(8 * row + column)))
            return error_set(error, "move %d: %.2s is not a legal move", number, text);
        game_play(rules, &state, 8 * row + column, &next);
        state = next;
        text = skip_to_move(text + 2);
    }
    *parsed->state = state;
    parsed->rest = text;
    return true;
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    const bool is_board = *text == '.' || *text == '-' || colour_of(*text) >= 0;
    if (is_board) return parse_board(rules, text, parsed, error);
    return parse_transcript(rules, text, parsed, error);
}

static void print(const Rules *rules, const State *state, FILE *out) {
    const char mine = "XO"[state->mover], theirs = "OX"[state->mover];
    for (int n = 0; n < rules->size * rules->size; n++) {
        const Bits square = square_at(rules, n);
        fputc(state->mine & square ? mine : state->theirs & square ? theirs : '.', out);
    }
    fprintf(out, " %c", mine);
}

static Grid grid_of(const Rules *rules) {
    return (Grid){rules->size, rules->size, .across = 1, .down = 8};
}

static Bits discs_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    print_grid(grid_of(rules), discs_of(state, 0), discs_of(state, 1), out);
}

static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    layout_felt(view, rules->size, rules->size);
    for (int side = 0; side < 2; side++)
        view_put(view, grid_of(rules), discs_of(state, side), view->sides[side]);
    view_set_score(view, GAME_INFO.side_names, bits_count(discs_of(state, 0)),
                   bits_count(discs_of(state, 1)));
}

static void touch(const Rules *rules, const State *state UNUSED, Move move, TouchedCells *touched) {
    if (move != OTHELLO_PASS) view_touch(touched, move / 8 * rules->size + move % 8);
}

static void explain_refusal(const Rules *rules, const State *state, const char *word,
                            Error *error) {
    BoardView view = {0};
    fill_view(rules, state, &view);
    layout_check_flip(&view, word, error);
}

static MoveName name_move(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    return move == OTHELLO_PASS ? move_name("pass")
                                : move_name("%c%d", 'a' + move % 8, move / 8 + 1);
}

const GameInfo GAME_INFO = {
    .name = "othello",
    .alias = "reversi",
    .summary = "Othello",
    .notation = "position f5d6, or the squares (X, O, .) and the side to move; move f5 or pass",
    .options = OPTIONS,
    .in_default_runs = true,
    .side_names = {TRANSLATABLE("Black"), TRANSLATABLE("White")},
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .print_board = print_board,
    .name_move = name_move,
    .score = score_as_margin,
    .view = fill_view,
    .touch = touch,
    .explain_refusal = explain_refusal,
    .formats = GAME_FORMAT_GTP | GAME_FORMAT_PGN_BOOK,
    .pass_aliases = PASS_ALIASES,
};
