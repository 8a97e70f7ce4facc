/* Kalah's options and notation. A position is South's pits and store, North's pits and store, and
 * the side to move: 4,4,4,4,4,4/0/4,4,4,4,4,4/0 S. Each side's pits run towards its store. */
#include "games/kalah.h"

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"

extern const GameInfo GAME_INFO;

enum { PITS, SEEDS, CAPTURE_EMPTY };
static const Option OPTIONS[] = {
    [PITS] = {"pits", 6, 1, KALAH_MAX_PITS, "pits on each side", NULL},
    [SEEDS] = {"seeds", 4, 1, KALAH_MAX_SEEDS / 2,
               "seeds in each pit at the start; at most 255 in all", NULL},
    [CAPTURE_EMPTY] = {"capture_empty", 0, 0, 1, "capture the last seed even opposite an empty pit",
                       NULL},
    {0},
};

static int seeds_in_play(const Rules *rules) { return 2 * rules->pits * rules->seeds; }

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    *rules = (Rules){(int)options[PITS], (int)options[SEEDS], options[CAPTURE_EMPTY]};
    if (seeds_in_play(rules) > KALAH_MAX_SEEDS)
        return error_set(error, "that makes %d seeds in all; %d fit", seeds_in_play(rules),
                         KALAH_MAX_SEEDS);
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    return (GameDefaults){.opening_plies = rules->pits,
                          .sample_plies = rules->pits + rules->pits / 3,
                          .growth_depth = 9,
                          .solvable_plies = rules->pits * rules->seeds};
}

static bool parse_side(const Rules *rules, const char **text, uint64_t *side, int *total,
                       Error *error) {
    for (int pit = 0; pit <= rules->pits; pit++) {
        int64_t seeds;
        *text = text_skip_space(*text);
        const char separator = pit < rules->pits ? ',' : '/';
        const bool is_separated = pit == 0 || **text == separator;
        if (pit > 0) ++*text;
        if (!is_separated || !text_take_integer(text, &seeds) || seeds < 0 ||
            seeds > KALAH_MAX_SEEDS)
            return error_set(error,
                             "expected %d pits with commas between them, then '/' and the store",
                             rules->pits);
        *side |= (uint64_t)seeds << 8 * pit;
        *total += (int)seeds;
    }
    return true;
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    const uint64_t full = (uint64_t)rules->seeds * kalah_ones(rules->pits);
    *parsed->state = (State){full, full, 0};
    parsed->rest = text;
    if (!*text) return true;

    uint64_t sides[2] = {0};
    int total = 0;
    if (!parse_side(rules, &text, &sides[0], &total, error)) return error_prefix(error, "South");
    text = text_skip_space(text);
    if (*text++ != '/') return error_set(error, "'/' and North's pits must follow South's store");
    if (!parse_side(rules, &text, &sides[1], &total, error)) return error_prefix(error, "North");
    if (total != seeds_in_play(rules))
        return error_set(error, "impossible position: it has %d seeds, but this game has %d", total,
                         seeds_in_play(rules));
    const int mover = text_take_word(&text, "N");
    if (!mover && !text_take_word(&text, "S"))
        return error_set(error, "the side to move, S or N, must follow the stores");
    *parsed->state = (State){sides[mover], sides[!mover], mover};
    parsed->rest = text;
    return true;
}

static uint64_t seeds_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

static void print(const Rules *rules, const State *state, FILE *out) {
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit <= rules->pits; pit++) {
            if (side || pit) fputc(pit && pit < rules->pits ? ',' : '/', out);
            fprintf(out, "%d", kalah_seeds(seeds_of(state, side), pit));
        }
    }
    fprintf(out, " %c", "SN"[state->mover]);
}

/* South's row, then North's, in the order of their moves: pit 1 first and the store last. */
static void print_board(const Rules *rules, const State *state, FILE *out) {
    for (int side = 0; side < 2; side++)
        for (int pit = 0; pit <= rules->pits; pit++)
            fprintf(out, "%d%c", kalah_seeds(seeds_of(state, side), pit),
                    pit < rules->pits ? ' ' : '\n');
}

/* At the end each side collects what is left in its pits, which the state does not bother to do. */
static void fill_view(const Rules *rules, const State *state, BoardView *view) {
    const int pits = rules->pits;
    int stores[2];
    layout_pits(view, pits, GAME_INFO.side_names);
    for (int side = 0; side < 2; side++) {
        uint64_t seeds = seeds_of(state, side);
        if (game_over(rules, state)) seeds = (uint64_t)kalah_total(seeds) << 8 * pits;
        for (int pit = 0; pit <= pits; pit++)
            view->cells[layout_pit(pits, side, pit)].piece.count = kalah_seeds(seeds, pit);
        stores[side] = kalah_seeds(seeds, pits);
    }
    view_set_score(view, GAME_INFO.side_names, stores[0], stores[1]);
}

static void touch(const Rules *rules, const State *state, Move pit, TouchedCells *touched) {
    view_touch(touched, layout_pit(rules->pits, state->mover, pit));
}

static void explain_refusal(const Rules *rules, const State *state, const char *word,
                            Error *error) {
    BoardView view = {0};
    fill_view(rules, state, &view);
    layout_check_pit(&view, state->mover, word, error);
}

static MoveName name_move(const Rules *rules UNUSED, const State *state UNUSED, Move pit) {
    return move_name("%d", pit + 1);
}

const GameInfo GAME_INFO = {
    .name = "kalah",
    .summary = "Kalah, the sowing game with extra turns",
    .notation =
        "position \"4,4,4,4,4,4/0/4,4,4,4,4,4/0 S\" (pits/store, South first), move 3 (a pit)",
    .options = OPTIONS,
    .in_default_runs = true,
    .side_names = {TRANSLATABLE("South"), TRANSLATABLE("North")},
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
};
