/* Dice: known counts and chances, exact means, and the engines that prune against minimax. */
#include <math.h>
#include <stdlib.h>

#include "harness/players/measure/proof.h"
#include "tests/unit/support.h"

static void check_known(const char *const *cells) {
    Variant variant = open_variant(cells[0]);
    Position position = open_position(&variant, cells[1]);
    if (*cells[2]) {
        const int depth = (int)number_in(cells[2]);
        assert_int_equal(variant.game->perft(variant.rules, position_state(&position), depth),
                         number_in(cells[3]));
    } else {
        const SearchResult result = search_with("solver:hash=8,threads=2", &position, (Limits){0});
        assert_near(proof_of(&position, &result).share, number_in(cells[4]), 0.00001);
    }
    position_close(&position);
    variant_close(&variant);
}

TEST(the_known_counts_and_shares_hold) {
    static const char *const COLUMNS[] = {"game", "position", "depth", "leaves", "expected"};
    for_each_known("chance.csv", COLUMNS, LENGTH(COLUMNS), check_known);
}

TEST(the_least_sum_for_a_threshold_is_the_least_that_reaches_it) {
    static const Score EDGES[] = {0,        1, 2, 500, SCORE_SURE - 1, SCORE_SURE, SCORE_SURE + 1,
                                  SCORE_WIN};
    for (int64_t total = 1; total <= 37; total++)
        for (int i = 0; i < 4 * LENGTH(EDGES); i++) {
            const Scoring scoring = i & 1 ? SCORING_RAW : SCORING_WINS;
            const Score threshold = i & 2 ? -EDGES[i / 4] : EDGES[i / 4];
            const int64_t least = chance_sum_needed(scoring, threshold, total);
            assert_true(chance_mean(scoring, least, total) >= threshold);
            if (scoring == SCORING_RAW || threshold > -SCORE_WIN)
                assert_true(chance_mean(scoring, least - 1, total) < threshold);
        }
}

TEST(only_wins_alone_make_a_win) {
    const int64_t total = MOST_TOTAL_WEIGHT;
    assert_int_equal(chance_mean(SCORING_WINS, total * SCORE_SURE, total), SCORE_WIN);
    assert_false(score_is_decided(chance_mean(SCORING_WINS, total * SCORE_SURE - 1, total)));
    assert_false(score_is_decided(chance_score(1)));
}

static void check_agreement(const char *game, int count, int most_plies, int deepest) {
    static const char *const ENGINES[] = {"alphabeta",
                                          "ordered",
                                          "star2",
                                          "star2:hint=0",
                                          "tt:hash=1",
                                          "pvs:hash=1",
                                          "mtdf:hash=1",
                                          "rootsplit:threads=3",
                                          "ybwc:hash=1,threads=3",
                                          "lazysmp:hash=1,threads=2"};
    Variant variant = open_variant(game);
    Random random = {6};
    for (int i = 0; i < (IS_SANITIZED ? count / 10 : count); i++) {
        Position position = random_position(&variant, &random, most_plies);
        if (i % 3 == 0 && position.plies) position_undo(&position); /* perhaps to before a roll */
        const Limits limits = {.depth = 1 + random_below(&random, deepest)};
        const SearchResult truth = search_with("minimax", &position, limits);
        const char *const engines[] = {"star2", ENGINES[i % LENGTH(ENGINES)]};
        for (int j = 0; j < LENGTH(engines); j++) {
            const SearchResult result = search_with(engines[j], &position, limits);
            assert_same_choice(engines[j], &position, limits.depth, &result, &truth);
        }
        position_close(&position);
    }
    variant_close(&variant);
}

TEST(pruning_under_chance_keeps_the_value_and_the_move) {
    check_agreement("tree:chance=1", 600, 1, 6);
    check_agreement("uniform:branching=3,chance=4", 100, 3, 4);
    check_agreement("einstein", 200, 30, 3);
    check_agreement("backgammon", 30, 120, 2);
}

TEST(the_solver_agrees_with_minimax_on_whole_trees) {
    Variant variant = open_variant("tree:chance=1");
    Random random = {7};
    for (int i = 0; i < 100; i++) {
        Position position = random_position(&variant, &random, 0);
        const SearchResult truth = search_with("minimax", &position, (Limits){0});
        const SearchResult result = search_with("solver:hash=1,threads=2", &position, (Limits){0});
        assert_same_choice("solver", &position, 0, &result, &truth);
        position_close(&position);
    }
    variant_close(&variant);
}

TEST(probing_saves_most_of_backgammons_nodes) {
    Variant variant = open_variant("backgammon");
    Position position = open_position(&variant, "4HPwATDgc/ABMA X 65");
    const Limits limits = {.depth = 3};
    const SearchResult full = search_with("minimax", &position, limits);
    const SearchResult probed = search_with("star2", &position, limits);
    assert_same_choice("star2", &position, 3, &probed, &full);
    assert_true(3 * counters_nodes(&probed.counters) <= counters_nodes(&full.counters));
    position_close(&position);
    variant_close(&variant);
}

/* The second move wins three rolls of four, but is worth only 1 in 10 by their weights. */
TEST(monte_carlo_engines_roll_the_dice_by_their_weights) {
    static const char *const ENGINES[] = {"mcts", "rave", "puct"};
    Variant variant = open_variant("tree");
    Position position = open_position(
        &variant, "[chance([[900],[-900]],[6,4]), chance([[900],[900],[900],[-900]],[1,1,1,27])]");
    for (int i = 0; i < LENGTH(ENGINES); i++)
        assert_int_equal(search_with(ENGINES[i], &position, (Limits){.nodes = 5000}).move, 0);
    position_close(&position);
    variant_close(&variant);
}

TEST(the_dice_are_fair) {
    enum { THROWS = 36000 };
    Variant variant = open_variant("backgammon");
    Position position = open_position(&variant, "");
    int counts[64] = {0};
    for (uint64_t seed = 0; seed < THROWS; seed++)
        counts[dice_throw(&(Dice){seed}, &position)]++;
    Rolls rolls;
    rolls_of(&variant, position_state(&position), &rolls);
    double chi_square = 0;
    for (int i = 0; i < rolls.count; i++) {
        const double expected = rolls.moves[i] % 9 ? THROWS / 18.0 : THROWS / 36.0;
        chi_square += pow(counts[rolls.moves[i]] - expected, 2) / expected;
    }
    assert_true(chi_square < 45.3); /* 1 in 1,000, with 20 degrees of freedom */
    position_close(&position);
    variant_close(&variant);
}

static void assert_reads(const char *where, const char *typed, const char *name) {
    Variant variant = open_variant("backgammon");
    Position position = open_position(&variant, where);
    Move move;
    Error error;
    if (position_parse_move(&position, typed, &move, &error))
        assert_string_equal(position_name_move(&position, move).text, name);
    else if (!strstr(error.message, name))
        fail_msg("'%s': %s", typed, error.message);
    position_close(&position);
    variant_close(&variant);
}

TEST(backgammons_plays_are_read_as_people_write_them) {
    assert_reads("moves 31", "6/5 8/5", "8/5+6/5");
    assert_reads("moves 3-1", "24/23/20", "24/20");
    assert_reads("moves 33", "13/10, 10/7 13/7", "13/7(2)");
    assert_reads("moves 31", "8/5", "is not a legal play of 3-1");
    assert_reads("moves 31", "8-5", "is no play");
    assert_reads("", "8/5 6/5", "is no roll");
    assert_reads("moves 62: 24/18 13/11 62:", "13/5", "13/5");
    assert_reads("moves 62: 24/18 13/11 61:", "13/6", "13/7*/6"); /* the other way is blocked */
    assert_reads("moves 62: 24/18 13/11 62:", "13/7*/5", "13/7*/5");
    assert_reads("moves 62: 24/18 13/11 61:", "13/7 8/7*", "13/7*+8/7");
    assert_reads("moves 62 24/18 13/11 61 13/7* 8/7 21", "Bar/23 24/23", "bar/23+24/23");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_counts_and_shares_hold),
        cmocka_unit_test(the_least_sum_for_a_threshold_is_the_least_that_reaches_it),
        cmocka_unit_test(only_wins_alone_make_a_win),
        cmocka_unit_test(pruning_under_chance_keeps_the_value_and_the_move),
        cmocka_unit_test(the_solver_agrees_with_minimax_on_whole_trees),
        cmocka_unit_test(probing_saves_most_of_backgammons_nodes),
        cmocka_unit_test(monte_carlo_engines_roll_the_dice_by_their_weights),
        cmocka_unit_test(the_dice_are_fair),
        cmocka_unit_test(backgammons_plays_are_read_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
