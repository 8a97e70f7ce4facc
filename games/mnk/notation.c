#include "games/mnk/notation.h"

#include "base/text.h"
#include "games/support/layouts.h"

enum { O, X, UNSTATED };

Rules mnk_rules(int width, int height, int k) {
    static const int ACROSS[] = {1, 0, 1, -1}, DOWN[] = {0, 1, 1, 1};
    Rules rules = {.board = BITS_LOWEST(width * height), .width = width, .height = height, .k = k};
    for (int lane = 0; lane < 4; lane++) {
        for (int cell = 0; cell < width * height; cell++) {
            const int last_column = cell % width + (k - 1) * ACROSS[lane];
            const int last_row = cell / width + (k - 1) * DOWN[lane];
            if (last_column >= 0 && last_column < width && last_row < height)
                rules.line_starts[lane] |= bit_at(cell);
        }
        const int step = ACROSS[lane] + DOWN[lane] * width;
        rules.steps[lane] = (Bits)step % 64; /* a longer step starts no line, but must be legal */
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
    const char me = "OX"[state->mover], them = "XO"[state->mover];
    const int lead = bits_count(state->theirs) - bits_count(state->mine);
    if (lead > 1 || lead < -1)
        return error_set(error, "%c has %d stones and %c has %d", me, bits_count(state->mine), them,
                         bits_count(state->theirs));
    if (lead < 0) return error_set(error, "%c is to move, but has more stones", me);
    const bool they_won = mnk_has_line(rules, state->theirs);
    if (mnk_has_line(rules, state->mine))
        return they_won ? error_set(error, "both sides have a line")
                        : error_set(error, "%c has played after %c won", them, me);
    if (they_won && !one_move_made_every_line(rules, state->theirs))
        return error_set(error, "%c has played on after winning", them);
    return true;
}

bool mnk_parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    Bits stones[2] = {0};
    if (*text && !grid_read_bits(grid_of(rules), &text, &stones[X], &stones[O], error))
        return false;

    int mover = text_take_word(&text, "O") ? O : text_take_word(&text, "X") ? X : UNSTATED;
    if (mover == UNSTATED) {
        const int o_lead = bits_count(stones[O]) - bits_count(stones[X]);
        mover = o_lead > 0 || (o_lead == 0 && mnk_has_line(rules, stones[O])) ? X : O;
    }
    *parsed->state = (State){stones[mover], stones[!mover], mover};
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
    fprintf(out, " %c", "OX"[state->mover]);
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
