/* Chess's description for the harness. */
#include "base/wording.h"
#include "games/chess/draws.h"
#include "games/chess/generate.h"
#include "games/chess/notation.h"

static bool configure(Rules *rules, const int64_t *options UNUSED, Error *error UNUSED) {
    chess_fill_tables(rules);
    chess_fill_worth(rules);
    return true;
}

static GameDefaults defaults(const Rules *rules UNUSED) {
    return (GameDefaults){.opening_plies = 4,
                          .sample_plies = 20,
                          .growth_depth = 4,
                          .solvable_plies = NEVER_SOLVABLE};
}

/* Moves to mate, negative when the mover is mated. */
static int score(const Rules *rules UNUSED, const State *state UNUSED, Score value) {
    return value > 0 ? (score_plies(value) + 1) / 2 : value < 0 ? -score_plies(value) / 2 : 0;
}

static const char *name_ending(const Rules *rules, const State *state) {
    if (!chess_has_move(rules, state))
        return state->checkers ? TRANSLATABLE("checkmate") : TRANSLATABLE("stalemate");
    if (chess_lacks_material(state)) return TRANSLATABLE("insufficient material");
    return state->clock >= CHESS_FIFTY_MOVES ? TRANSLATABLE("the fifty-move rule")
                                             : TRANSLATABLE("threefold repetition");
}

const GameInfo GAME_INFO = {
    .name = "chess",
    .summary = "Chess",
    .notation = "position in FEN or EPD, move e2e4 (SAN, such as Nf3, is read too)",
    .in_default_runs = true,
    .side_names = {TRANSLATABLE("White"), TRANSLATABLE("Black")},
    .configure = configure,
    .defaults = defaults,
    .parse = chess_parse_fen,
    .print = chess_print_fen,
    .print_board = chess_print_board,
    .name_move = chess_name_by_squares,
    .score = score,
    .parse_move = chess_parse_move,
    .name_in_pgn = chess_name_in_san,
    .name_ending = name_ending,
    .view = chess_view,
    .touch = chess_touch,
    .explain_refusal = chess_explain_refusal,
    .guess_move = chess_guess_move,
    .formats = GAME_FORMAT_UCI | GAME_FORMAT_PGN,
};
