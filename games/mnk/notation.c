#include "games/mnk/notation.h"

#include "base/text.h"
#include "games/support/layouts.h"

enum { O, X };

Rules mnk_rules(int width, int height, int k) {
    /* Each vector lane is a direction: a row, a column, and the two diagonals. */
    static const int ACROSS[] = {1, 0, 1, -1};
    static const int DOWN[] = {0, 1, 1, 1};
    Rules rules = {.board = BITS_LOWEST(width * height), .width = width, .height = height, .k = k};
    for (int lane = 0; lane < 4; lane++) {
        for (int cell = 0; cell < width * height; cell++) {
            const int last_column = cell % width + (k - 1) * ACROSS[lane];
            const int last_row = cell / width + (k - 1) * DOWN[lane];
            if (last_column >= 0 && last_column < width && last_row < height)
                rules.line_starts[lane] |= bit_at(cell);
        }
        const int step = ACROSS[lane] + DOWN[lane] * width;
        /* A shift by 64 or more is undefined. No line has such a step, so any other will do. */
        rules.steps[lane] = (Bits)step % 64;
    }
    return rules;
}

GameDefaults mnk_defaults(const Rules *rules) {
    const int cells = rules->width * rules->height;
    if (cells <= 12)
        return (GameDefaults){.opening_plies = 2, .sample_plies = 2, .growth_depth = 7};
    return (GameDefaults){.opening_plies = 3,
                          .sample_plies = cells / 6,
                          .growth_depth = cells <= 30 ? 5 : 4,
                          .solvable_plies = cells > 20 ? cells - 16 : 0};
}

static char letter_of(int side) { return side == O ? 'O' : 'X'; }

static Grid grid_of(const Rules *rules) {
    return (Grid){rules->width, rules->height, .across = 1, .down = rules->width};
}

/* Play stops at the first line, so the last stone must lie on all of them. */
static bool one_move_made_every_line(const Rules *rules, Bits stones) {
    for (Bits rest = stones; rest; rest &= rest - 1)
        if (!mnk_has_line(rules, stones ^ bit_at(bits_first(rest)))) return true;
    return false;
}

static bool check_possible(const Rules *rules, const State *state, Error *error) {
    const char me = letter_of(state->mover);
    const char them = letter_of(!state->mover);
    const int lead = bits_count(state->theirs) - bits_count(state->mine);
    if (lead > 1 || lead < -1)
        return error_set(error, "%c has %d stones and %c has %d", me, bits_count(state->mine), them,
                         bits_count(state->theirs));
    if (lead < 0) return error_set(error, "%c is to move, but has more stones", me);
    const bool they_won = mnk_has_line(rules, state->theirs);
    const bool i_won = mnk_has_line(rules, state->mine);
    if (i_won && they_won) return error_set(error, "both sides have a line");
    if (i_won) return error_set(error, "%c has played after %c won", them, me);
    if (they_won && !one_move_made_every_line(rules, state->theirs))
        return error_set(error, "%c has played on after winning", them);
    return true;
}

/* The side that the text names, or else the one that the stones imply. */
static int take_mover(const Rules *rules, const char **text, const Bits stones[2]) {
    if (text_take_word(text, "O")) return O;
    if (text_take_word(text, "X")) return X;
    const int o_lead = bits_count(stones[O]) - bits_count(stones[X]);
    if (o_lead > 0) return X;
    if (o_lead < 0) return O;
    /* With equal numbers it is O's turn, unless O has just won. */
    return mnk_has_line(rules, stones[O]) ? X : O;
}

bool mnk_parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    Bits stones[2] = {0};
    if (*text && !grid_read_bits(grid_of(rules), &text, &stones[X], &stones[O], error))
        return false;

    const int mover = take_mover(rules, &text, stones);
    *parsed->state = (State){.mine = stones[mover], .theirs = stones[!mover], .mover = mover};
    parsed->rest = text;
    if (!check_possible(rules, parsed->state, error))
        return error_prefix(error, "impossible position");
    return true;
}

static Bits stones_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

void mnk_print(const Rules *rules, const State *state, FILE *out) {
    grid_print_rows(grid_of(rules), stones_of(state, X), stones_of(state, O), '/', out);
    fprintf(out, " %c", letter_of(state->mover));
}

void mnk_print_board(const Rules *rules, const State *state, FILE *out) {
    print_grid(grid_of(rules), stones_of(state, X), stones_of(state, O), out);
}

void mnk_view(const Rules *rules, const State *state, BoardView *view) {
    layout_squares(view, rules->width, rules->height);
    view_put(view, grid_of(rules), stones_of(state, X), LAYOUT_CROSS);
    view_put(view, grid_of(rules), stones_of(state, O), LAYOUT_RING);
}

void mnk_touch(const Rules *rules UNUSED, const State *state UNUSED, Move move,
               TouchedCells *touched) {
    view_touch(touched, move);
}

void mnk_explain_refusal(const Rules *rules, const State *state, const char *word, Error *error) {
    BoardView view = {0};
    mnk_view(rules, state, &view);
    layout_check_square(&view, word, error);
}

MoveName mnk_name_move(const Rules *rules, const State *state UNUSED, Move move) {
    return move_name("%c%d", 'a' + move % rules->width, move / rules->width + 1);
}
