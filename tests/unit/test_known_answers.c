/* Answers that were published, or worked out by other programs. */
#include <stdlib.h>

#include "base/memory.h"
#include "harness/players/measure/proof.h"
#include "tests/unit/support.h"

static const char *const CLASSIC[] = {"minimax", "alphabeta", "ordered", "rootsplit:threads=2"};

static void check_tree(const char *const *cells) {
    enum { TREE, ROOT, VALUE, MOVE, MINIMAX_NODES, PRUNED_NODES, PRUNED_LEAVES };
    const bool min_moves = strcmp(cells[ROOT], "min") == 0;
    Variant variant = open_variant(min_moves ? "tree:min=1" : "tree");
    Position position = open_position(&variant, cells[TREE]);
    for (int i = 0; i < LENGTH(CLASSIC); i++) {
        const SearchResult result = search_with(CLASSIC[i], &position, (Limits){0});
        assert_near(min_moves ? -result.value : result.value, number_in(cells[VALUE]), 0);
        assert_string_equal(position_name_move(&position, result.move).text, cells[MOVE]);
        if (i < 2)
            assert_near((double)counters_nodes(&result.counters),
                        number_in(cells[MINIMAX_NODES + i]), 0);
        if (i == 1) assert_near((double)result.counters.leaves, number_in(cells[PRUNED_LEAVES]), 0);
    }
    position_close(&position);
    variant_close(&variant);
}

TEST(lesson_trees_have_their_values_moves_and_counts) {
    static const char *const COLUMNS[] = {"tree",
                                          "root",
                                          "value",
                                          "best_move",
                                          "minimax_nodes",
                                          "alphabeta_nodes",
                                          "alphabeta_leaves"};
    for_each_known("trees.csv", COLUMNS, LENGTH(COLUMNS), check_tree);
}

static void check_mistake(const char *const *cells) {
    enum { GAME, POSITION, MOVES, DEPTH, OUTCOME, SCORE, BEST_MOVES };

    Variant variant = open_variant(cells[GAME]);
    char *text = memory_printf("%s moves %s", cells[POSITION], cells[MOVES]);
    Position position = open_position(&variant, text);
    /* Minimax cannot reach the end of the one position that has no depth. */
    for (int i = *cells[DEPTH] ? 0 : 2; i < LENGTH(CLASSIC); i++) {
        const Limits limits = {.depth = *cells[DEPTH] ? (int)number_in(cells[DEPTH]) : 0};
        const SearchResult result = search_with(CLASSIC[i], &position, limits);
        const Proof proof = proof_of(&position, &result);
        assert_string_equal(proof.outcome, cells[OUTCOME]);
        assert_int_equal(proof.has_score, *cells[SCORE] != '\0');
        if (proof.has_score) assert_near(proof.score, number_in(cells[SCORE]), 0);
        const MoveName move = position_name_move(&position, result.move);
        assert_true(*move.text ? strstr(cells[BEST_MOVES], move.text) != NULL
                               : !*cells[BEST_MOVES]);
    }
    free(text);
    position_close(&position);
    variant_close(&variant);
}

TEST(other_programs_mistakes_are_not_repeated) {
    static const char *const COLUMNS[] = {"game",    "position", "moves",     "depth",
                                          "outcome", "score",    "best_moves"};
    for_each_known("known-mistakes.csv", COLUMNS, LENGTH(COLUMNS), check_mistake);
}

TEST(small_games_have_the_textbook_counts) {
    static const struct {
        const char *game, *engine;
        uint64_t nodes, leaves;
    } CASES[] = {{"tictactoe", "minimax", 549946, 255168},
                 {"tictactoe", "alphabeta", 20866, 8453},
                 {"tictactoe:flat=1", "alphabeta", 18297, 7330},
                 {"nim", "minimax", 1038768, 0}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        Variant variant = open_variant(CASES[i].game);
        Position position = open_position(&variant, "");
        const SearchResult result = search_with(CASES[i].engine, &position, (Limits){0});
        assert_int_equal(counters_nodes(&result.counters), CASES[i].nodes);
        if (CASES[i].leaves) assert_int_equal(result.counters.leaves, CASES[i].leaves);
        position_close(&position);
        variant_close(&variant);
    }
}

static int rows_proved;

/* The rows that need a table or minutes are beyond `ordered`, and show as unproved. */
static void check_solved(const char *const *cells) {
    enum { GAME, OUTCOME, SCORE, MOST_NODES = 300000 };
    Variant variant = open_variant(cells[GAME]);
    Position position = open_position(&variant, "");
    const SearchResult result = search_with("ordered", &position, (Limits){.nodes = MOST_NODES});
    const Proof proof = proof_of(&position, &result);
    if (*proof.outcome) assert_string_equal(proof.outcome, cells[OUTCOME]);
    if (proof.has_score && *cells[SCORE]) assert_near(proof.score, number_in(cells[SCORE]), 0);
    rows_proved += proof.has_score;
    position_close(&position);
    variant_close(&variant);
}

TEST(small_games_have_their_solved_values) {
    if (IS_SANITIZED) skip();
    static const char *const COLUMNS[] = {"game", "outcome", "score"};
    for_each_known("solved.csv", COLUMNS, LENGTH(COLUMNS), check_solved);
    assert_true(rows_proved >= 40);
}

/* With a limited take, a heap counts as its size modulo `period`. */
static void check_bouton(const char *game, int period, bool misere) {
    Variant variant = open_variant(game);
    for (int code = 1; code < 6 * 6 * 6; code++) {
        const int a = code % 6, b = code / 6 % 6, c = code / 36;
        const bool flips = misere && (a | b | c) == 1;
        char text[16];
        snprintf(text, sizeof text, "%d,%d,%d", a, b, c);
        Position position = open_position(&variant, text);
        assert_int_equal(search_with("ordered", &position, (Limits){0}).value > 0,
                         ((a % period ^ b % period ^ c % period) != 0) != flips);
        position_close(&position);
    }
    variant_close(&variant);
}

TEST(nim_follows_boutons_rule) {
    check_bouton("nim", 100, false);
    check_bouton("nim:misere=1", 100, true);
    check_bouton("nim:take=2", 3, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lesson_trees_have_their_values_moves_and_counts),
        cmocka_unit_test(other_programs_mistakes_are_not_repeated),
        cmocka_unit_test(small_games_have_the_textbook_counts),
        cmocka_unit_test(small_games_have_their_solved_values),
        cmocka_unit_test(nim_follows_boutons_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
