/* A built-in engine or game that crashes or hangs fails its check, and the caller lives on. */
#include <stdlib.h>
#include <unistd.h>

#include "apps/classroom/check/isolation.h"
#include "tests/unit/support.h"

static const CheckPlan PLAN = {.seed = 1, .samples = 20, .timeout = 60};

static const Build *build_of(const char *game) { return registry_find_game(game, NULL); }

static SearchResult honest(const char *game, const SearchRequest *request) {
    return build_of(game)->engines[registry_find_engine("minimax", NULL)]->search(request);
}

static int count_moves(const char *game, const Rules *rules, const State *state) {
    Move moves[MAX_MOVES];
    return build_of(game)->game->moves(rules, state, moves);
}

static SearchResult leaves_at_three_children(const SearchRequest *request) {
    if (count_moves("tree", request->rules, request->state) == 3) _exit(3);
    return honest("tree", request);
}

static SearchResult aborts_at_depth_2(const SearchRequest *request) {
    if (request->limits.depth == 2) abort();
    return honest("tictactoe", request);
}

static SearchResult never_answers(const SearchRequest *request UNUSED) {
    pause();
    return (SearchResult){0};
}

static bool aborts_as_it_starts(const int64_t *options UNUSED, void **memory UNUSED,
                                Error *error UNUSED) {
    abort();
}

static int aborts_at_five_moves(const Rules *rules, const State *state, Move *moves) {
    if (count_moves("tictactoe", rules, state) == 5) abort();
    return build_of("tictactoe")->game->moves(rules, state, moves);
}

/* Puts `engine` in the place of a shipped one. */
static void replace(Variant *variant, const char *name, const Engine *engine,
                    const Engine **engines) {
    for (int i = 0; i < ENGINE_COUNT; i++)
        engines[i] = i == registry_find_engine(name, NULL) ? engine : variant->engines[i];
    variant->engines = engines;
}

static CheckResult check_engine(const char *game, const Engine *engine, const CheckPlan *plan,
                                const char *words) {
    Variant variant = open_variant(game);
    const Engine *engines[MAX_ENGINES];
    replace(&variant, "alphabeta", engine, engines);
    Entrant entrant;
    CheckResult result = {0};
    Error error;
    assert_true(entrant_parse("alphabeta", &entrant, &error));
    assert_true((strcmp(game, "tree") == 0 ? isolation_check_trees : isolation_check_engine)(
        &entrant, &variant, plan, &result, &error));
    assert_true(check_has_failed(&result));
    if (!strstr(result.problem, words)) fail_msg("'%s' lacks '%s'", result.problem, words);
    entrant_close(&entrant);
    variant_close(&variant);
    return result;
}

TEST(an_engines_crash_on_a_tree_is_shrunk) {
    CheckResult result = check_engine("tree", &(Engine){.search = leaves_at_three_children}, &PLAN,
                                      "exited with status 3");
    assert_string_equal(result.position, "[0,0,0]");
    assert_true(result.is_shrunk);
    check_result_free(&result);
}

TEST(an_engines_crash_in_a_game_comes_with_its_depth) {
    CheckResult result = check_engine("tictactoe", &(Engine){.search = aborts_at_depth_2}, &PLAN,
                                      "killed by signal 6");
    assert_int_equal(result.limits.depth, 2);
    check_result_free(&result);
}

TEST(an_engine_that_crashes_as_it_starts_fails) {
    CheckResult result = check_engine("tictactoe", &(Engine){.create = aborts_as_it_starts}, &PLAN,
                                      "as it was starting");
    assert_int_equal(result.cases, 1);
    check_result_free(&result);
}

TEST(an_engine_that_ignores_its_timeout_is_stopped) {
    const CheckPlan hasty = {.samples = 1, .timeout = 0.01};
    CheckResult result =
        check_engine("tictactoe", &(Engine){.search = never_answers}, &hasty, "hung");
    check_result_free(&result);
}

TEST(a_game_that_crashes_under_its_contract_or_under_minimax_fails) {
    for (int tests_contract = 0; tests_contract < 2; tests_contract++) {
        Variant variant = open_variant("tictactoe");
        Game game = *variant.game;
        const Engine *engines[MAX_ENGINES], faulty = {.search = aborts_at_depth_2};
        if (tests_contract) game.moves = aborts_at_five_moves;
        if (!tests_contract) replace(&variant, "minimax", &faulty, engines);
        variant.game = &game;
        CheckResult result = {0};
        Error error;
        assert_true(isolation_check_game(&variant, tests_contract, &PLAN, &result, &error));
        assert_int_equal(result.end, CHECK_CRASHED);
        assert_non_null(strstr(result.problem, "killed by signal 6"));
        check_result_free(&result);
        variant_close(&variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_engines_crash_on_a_tree_is_shrunk),
        cmocka_unit_test(an_engines_crash_in_a_game_comes_with_its_depth),
        cmocka_unit_test(an_engine_that_crashes_as_it_starts_fails),
        cmocka_unit_test(an_engine_that_ignores_its_timeout_is_stopped),
        cmocka_unit_test(a_game_that_crashes_under_its_contract_or_under_minimax_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
