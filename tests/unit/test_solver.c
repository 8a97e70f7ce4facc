/* Searches to the end: the solver's hooks must never change a true value. */
#include "harness/players/measure/proof.h"
#include "tests/unit/support.h"

/* The earliest position of a random game that `witness` can search to the end within `nodes`. */
static bool find_end_game(Position *position, Random *random, const char *witness, uint64_t nodes,
                          SearchResult *truth) {
    Move moves[MAX_MOVES];
    for (int count; (count = position_moves(position, moves));)
        position_play(position, moves[random_below(random, count)]);
    bool found = false;
    while (position->plies) {
        const Move last = position->steps[position->plies].move;
        position_undo(position);
        const SearchResult result = search_with(witness, position, (Limits){.nodes = nodes});
        if (!proof_of(position, &result).has_score) {
            position_play(position, last);
            break;
        }
        *truth = result;
        found = true;
    }
    return found;
}

static void check_engine(const char *engine, Position *position, const SearchResult *truth) {
    const SearchResult result = search_with(engine, position, (Limits){0});
    if (result.value != truth->value)
        fail_msg("%s in %s '%s': %d, not %d", engine, position->variant->label,
                 position_label(position), result.value, truth->value);
    assert_true(proof_of(position, &result).has_score);

    assert_true(position_is_legal(position, result.move));
    position_play(position, result.move);
    const Score after = search_with("pvs:hash=1", position, (Limits){0}).value;
    assert_int_equal(position_value_of_last_move(position, after), truth->value);
    position_undo(position);
}

static void check_end_games(const Variant *variant, const char *witness, uint64_t nodes,
                            int games) {
    static const char *const ENGINES[] = {"solver:hash=1", "solver:hash=0",
                                          "solver:hash=1,threads=3", "lazysmp:hash=1,threads=3"};
    if (variant->game->info->is_endless || variant_has_chance(variant)) return;
    Random random = {10};
    for (int i = 0; i < games; i++) {
        Position position = random_position(variant, &random, 0);
        SearchResult truth = {0};
        const bool found = find_end_game(&position, &random, witness, nodes, &truth);
        /* In chess and checkers only a win ends every line. */
        for (int j = 0;
             found && j < LENGTH(ENGINES) && (truth.value || !variant->game->info->name_ending);
             j++)
            check_engine(ENGINES[j], &position, &truth);
        position_close(&position);
    }
}

static void check_against_minimax(const Variant *variant) {
    check_end_games(variant, "minimax", 5000, IS_SANITIZED ? 4 : 20);
}

TEST(solver_and_lazysmp_agree_with_minimax_at_the_end) { for_each_variant(check_against_minimax); }

/* A win by pairing shows only where many moves are left and the game is still open. */
TEST(connect4s_bounds_hold_on_boards_of_either_parity) {
    static const char *const BOARDS[] = {"connect4:width=5,height=4", "connect4:width=4,height=5",
                                         "connect4:width=5,height=5", "connect4:width=6,height=3",
                                         "connect4:width=3,height=7", "connect4"};
    Random random = {11};
    for (int board = 0; board < LENGTH(BOARDS); board++) {
        Variant variant = open_variant(BOARDS[board]);
        for (int i = 0; i < (IS_SANITIZED ? 10 : 150); i++) {
            Position position = open_position(&variant, "");
            const int plies =
                (int)(variant.options[0] * variant.options[1]) - 14 - random_below(&random, 4);
            Move moves[MAX_MOVES];
            for (int count; position.plies < plies && (count = position_moves(&position, moves));)
                position_play(&position,
                              position.plies % 3
                                  ? search_with("ordered", &position, (Limits){.depth = 4}).move
                                  : moves[random_below(&random, count)]);
            assert_int_equal(search_with("solver:hash=1", &position, (Limits){0}).value,
                             search_with("ordered", &position, (Limits){0}).value);
            position_close(&position);
        }
        variant_close(&variant);
    }
}

/* From 18 empty squares there are selective passes, whose guesses stay in the table. */
TEST(guesses_never_reach_a_true_value) {
    Variant variant = open_variant("othello");
    Random random = {12};
    for (int i = 0; i < (IS_SANITIZED ? 1 : 4); i++) {
        Position position = random_position(&variant, &random, 8);
        while (position.plies < 42)
            position_play(&position, search_with("ordered", &position, (Limits){.depth = 2}).move);
        const Score truth =
            search_with(IS_SANITIZED ? "solver" : "pvs", &position, (Limits){0}).value;
        assert_int_equal(search_with("solver:hash=1", &position, (Limits){0}).value, truth);
        assert_int_equal(search_with("solver:threads=2", &position, (Limits){0}).value, truth);
        position_close(&position);
    }
    variant_close(&variant);
}

TEST(a_solver_out_of_budget_still_plays) {
    Variant variant = open_variant("othello");
    Position position = open_position(&variant, "");
    const SearchResult result = search_with("solver:hash=1", &position, (Limits){.nodes = 20000});
    assert_true(position_is_legal(&position, result.move) && result.depth > 2 &&
                !result.is_complete);
    assert_in_range(counters_nodes(&result.counters), 20000, 21000);
    position_close(&position);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solver_and_lazysmp_agree_with_minimax_at_the_end),
        cmocka_unit_test(connect4s_bounds_hold_on_boards_of_either_parity),
        cmocka_unit_test(guesses_never_reach_a_true_value),
        cmocka_unit_test(a_solver_out_of_budget_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
