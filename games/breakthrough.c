/* Breakthrough's options and notation: a position is its rows from the top, with X for White and O
 * for Black, and then the side to move. */
#include "games/breakthrough.h"

#include <strings.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"

enum { WIDTH, HEIGHT };
static const Option OPTIONS[] = {[WIDTH] = {"width", 8, 2, 8, "files", NULL},
                                 [HEIGHT] = {"height", 8, 4, 8, "ranks", NULL},
                                 {0}};

static bool configure(Rules *rules, const int64_t *options, Error *error UNUSED) {
    const int width = (int)options[WIDTH];
    const int height = (int)options[HEIGHT];
    const Bits row = BITS_LOWEST(width);
    *rules = (Rules){(FIRST_FILE & BITS_LOWEST(8 * height)) * row, row << 8 * (height - 2), width,
                     height};
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    const int room = rules->width * (rules->height - 3);
    return (GameDefaults){.opening_plies = room < 10 ? 2 : 4,
                          .sample_plies = room / 2,
                          .growth_depth = rules->width > 4 ? 4 : 6,
                          .solvable_plies = room > 12 ? NEVER_SOLVABLE : 0};
}

/* Mover-relative and White's view differ by this, either way. */
static Bits seen_by(const Rules *rules, int mover, Bits pawns) {
    return mover ? pawns_turned(rules, pawns) : pawns;
}

static Bits pawns_of(const Rules *rules, const State *state, int side) {
    return seen_by(rules, state->mover, side == state->mover ? state->mine : state->theirs);
}

static Grid grid_of(const Rules *rules) {
    return (Grid){rules->width, rules->height, 8 * (rules->height - 1), .across = 1, .down = -8};
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    const Bits home = rules->board & BITS_LOWEST(16);
    Bits pawns[2] = {home, pawns_turned(rules, home)};
    if (*text && !grid_read_bits(grid_of(rules), &text, &pawns[0], &pawns[1], error)) return false;
    const int mover = text_take_word(&text, "O") || text_take_word(&text, "black");
    if (!mover && !text_take_word(&text, "X")) text_take_word(&text, "white");
    const State *state = parsed->state;
    *parsed->state =
        (State){seen_by(rules, mover, pawns[mover]), seen_by(rules, mover, pawns[!mover]), mover};
    parsed->rest = text;
    if (bits_count(state->mine) > bits_count(home) || bits_count(state->theirs) > bits_count(home))
        return error_set(error, "impossible position: a side has more than %d pawns",
                         bits_count(home));
    if (!state->theirs || state->mine & rules->last_step << 8)
        return error_set(error, "impossible position: %c is to move, but has won already",
                         "XO"[mover]);
    return true;
}

static void print(const Rules *rules, const State *state, FILE *out) {
    grid_print_rows(grid_of(rules), pawns_of(rules, state, 0), pawns_of(rules, state, 1), '/', out);
    fprintf(out, " %c", "XO"[state->mover]);
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    print_grid(grid_of(rules), pawns_of(rules, state, 0), pawns_of(rules, state, 1), out);
}

static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    layout_chessboard(view, rules->width, rules->height);
    for (int side = 0; side < 2; side++) {
        view->sides[side] = layout_chessman(side ? 'p' : 'P');
        view->sides[side].letter = "XO"[side];
        view_put(view, grid_of(rules), pawns_of(rules, state, side), view->sides[side]);
    }
}

static int rank_of(const Rules *rules, const State *state, int square) {
    return state->mover ? rules->height - square / 8 : square / 8 + 1;
}

static void touch(const Rules *rules, const State *state, Move move, TouchedCells *touched) {
    const int squares[] = {pawn_from(move), pawn_to(move)};
    for (int i = 0; i < LENGTH(squares); i++)
        view_touch(touched, (rules->height - rank_of(rules, state, squares[i])) * rules->width +
                                squares[i] % 8);
}

static MoveName name_move(const Rules *rules, const State *state, Move move) {
    const int from = pawn_from(move), to = pawn_to(move);
    return move_name("%c%d%c%d", 'a' + from % 8, rank_of(rules, state, from), 'a' + to % 8,
                     rank_of(rules, state, to));
}

/* As in a2-a3 and a2xb3. */
static bool guess_move(const Rules *rules, const State *state, const char *word, Move *move) {
    if (strlen(word) != 5 || !strchr("-xX:", word[2])) return false;
    const MoveName plain = move_name("%.2s%s", word, word + 3);
    MoveList moves;
    game_moves(rules, state, &moves);
    while (moves_next(&moves, move))
        if (strcasecmp(name_move(rules, state, *move).text, plain.text) == 0) return true;
    return false;
}

static void explain_refusal(const Rules *rules, const State *state, const char *word,
                            Error *error) {
    const int file = to_lower(word[0]) - 'a';
    const int rank = *word ? word[1] - '1' : -1;
    if (file < 0 || file >= rules->width || rank < 0 || rank >= rules->height)
        error_write(error, ERROR_INPUT, wording("a move is two squares of the board, as in a2a3"));
    else if (!(pawns_of(rules, state, state->mover) & bit_at(8 * rank + file)))
        error_write(error, ERROR_INPUT, wording("you have no pawn on %.2s"), word);
    else
        error_write(error, ERROR_INPUT,
                    wording("the pawn on %.2s goes one square forward, straight or diagonally, and "
                            "captures only diagonally"),
                    word);
}

const GameInfo GAME_INFO = {
    .name = "breakthrough",
    .summary = "Breakthrough: a race of pawns to the far rank",
    .notation = "position \"OO/OO/../XX/XX X\" (rows from the top; X is White), move a2a3",
    .options = OPTIONS,
    .side_names = {TRANSLATABLE("White"), TRANSLATABLE("Black")},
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
    .guess_move = guess_move,
};
