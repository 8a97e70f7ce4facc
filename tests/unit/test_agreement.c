/* The exact engines return minimax's value and move, on seeded random positions of every game. */
#include <stdlib.h>

#include "apps/classroom/check/agreement.h"
#include "tests/unit/support.h"

static const CheckPlan PLAN = {.seed = 3, .samples = 20};

static const char *const EXACT_ENGINES[] = {
    "alphabeta",
    "ordered",
    "ordered:hint=0",
    "ordered:killers=0,history=0",
    "rootsplit:threads=1",
    "rootsplit:threads=2",
    "rootsplit:threads=5",
    "rootsplit:threads=1,reverse=1",
    "rootsplit:threads=2,reverse=1",
    "rootsplit:threads=5,reverse=1",
    "rootsplit:threads=5,prune=0,reverse=1",
    "tt:hash=1",
    "tt:hash=0",
    "pvs:hash=1",
    "pvs:hash=0,hint=0",
    "mtdf:hash=1",
    "mtdf:hash=0",
    "ybwc:hash=1,threads=1",
    "ybwc:hash=1,threads=2,hint=0",
    "ybwc:hash=1,threads=5",
    "ybwc:hash=0,threads=5",
    "lazysmp:hash=1,threads=3",
};

static void assert_agrees(const char *engine, const Position *position, int depth,
                          const SearchResult *truth) {
    const SearchResult result = search_with(engine, position, (Limits){.depth = depth});
    assert_same_choice(engine, position, depth, &result, truth);
}

/* Under sanitizers the engines take turns, so that each still meets several games. */
static void check_agreement(const Variant *variant) {
    static int turn;
    const int stride = IS_SANITIZED ? 6 : 1;
    for (int i = turn++ % stride; i < LENGTH(EXACT_ENGINES); i += stride) {
        Player player;
        CheckResult found = {0};
        Error error;
        assert_true(player_open_named(EXACT_ENGINES[i], variant, &player, &error));
        assert_int_equal(entrant_assurance(player.entrant), ANSWER_EXACT);
        assert_true(agreement_check(variant, &player, &PLAN, &found, &error));
        if (check_has_failed(&found))
            fail_msg("%s in %s '%s' at depth %d: %s, not %s", EXACT_ENGINES[i], variant->label,
                     found.position, found.limits.depth, found.given, found.expected);
        assert_int_equal(found.cases, PLAN.samples);
        player_close(&player);
    }
}

TEST(exact_engines_match_minimax_on_any_threads_and_schedule) { for_each_variant(check_agreement); }

/* Faulty engines for Connect Four, made from its minimax. They use the default options' build. */
static SearchResult honest(const SearchRequest *request) {
    const Build *build = registry_standard_build(registry_find_game("connect4", NULL));
    return build->engines[registry_find_engine("minimax", NULL)]->search(request);
}

static SearchResult too_shallow(const SearchRequest *request) {
    SearchRequest less = *request;
    less.limits.depth -= less.limits.depth > 2;
    return honest(&less);
}

static SearchResult first_move(const SearchRequest *request) {
    SearchResult result = honest(request);
    Move moves[MAX_MOVES];
    registry_find_game("connect4", NULL)->game->moves(request->rules, request->state, moves);
    result.move = moves[0];
    return result;
}

static SearchResult off_the_board(const SearchRequest *request UNUSED) {
    return (SearchResult){.move = 999};
}

static void assert_caught(const Engine *engine, const char *words) {
    Variant variant = open_variant("connect4");
    /* The solver's promise is that of an engine that says nothing. */
    const Entrant entrant = {
        .engine = registry_find_engine(engine->only_plays ? "random" : "solver", NULL)};
    Player player = {&entrant, .engine = engine};
    CheckResult found = {0};
    Error error;
    assert_true(agreement_check(&variant, &player, &PLAN, &found, &error));
    assert_true(check_has_failed(&found));
    if (!strstr(found.problem, words)) fail_msg("'%s' lacks '%s'", found.problem, words);

    Position position = open_position(&variant, found.position);
    const SearchResult truth = search_with(
        "minimax", &position, (Limits){.depth = found.limits.depth ? found.limits.depth : 1});
    char expected[sizeof found.expected];
    snprintf(expected, sizeof expected, "value %d, move %s", truth.value,
             position_name_move(&position, truth.move).text);
    if (!engine->only_plays) assert_string_equal(found.expected, expected);
    position_close(&position);
    check_result_free(&found);
    variant_close(&variant);
}

TEST(a_faulty_engine_is_caught_with_a_position_and_depth_that_show_it) {
    assert_caught(&(Engine){.search = too_shallow}, "the value is wrong");
    assert_caught(&(Engine){.search = first_move}, "is worth only");
    assert_caught(&(Engine){.search = off_the_board}, "gives no value");
    assert_caught(&(Engine){.search = off_the_board, .only_plays = true}, "no such move");
}

TEST(only_an_exact_engine_must_play_the_first_of_equal_moves) {
    Variant variant = open_variant("tree");
    Position position = open_position(&variant, "[[4,7],[4],3]");
    Player minimax;
    CheckResult found = {0};
    Error error;
    assert_true(player_open_named("minimax", &variant, &minimax, &error));
    const Question question = reference_ask(&minimax, &position, 0);
    const SearchResult second = {.move = 1, .value = 4, .has_value = true};
    assert_true(question_judge(&question, ANSWER_VALUE, &second, &found));
    assert_false(question_judge(&question, ANSWER_EXACT, &second, &found));
    player_close(&minimax);
    position_close(&position);
    variant_close(&variant);
}

static void check_counts(const Variant *variant) {
    Random random = {4};
    Position position = random_position(variant, &random, 2);
    const Limits limits = {.depth = 3};
    const SearchResult serial = search_with("minimax", &position, limits);
    const SearchResult parallel = search_with("rootsplit:threads=3,prune=0", &position, limits);
    assert_memory_equal(&serial.counters, &parallel.counters, sizeof(Counters));
    const SearchResult ordered = search_with("ordered", &position, limits);
    const SearchResult alone = search_with("rootsplit:threads=1", &position, limits);
    assert_memory_equal(&ordered.counters, &alone.counters, sizeof(Counters));
    const SearchResult plain = search_with("alphabeta", &position, limits);
    const SearchResult bare = search_with("ordered:hint=0,killers=0,history=0", &position, limits);
    assert_memory_equal(&plain.counters, &bare.counters, sizeof(Counters));
    position_close(&position);
}

TEST(engines_that_search_the_same_tree_count_the_same) { for_each_variant(check_counts); }

static void check_node_limits(const Variant *variant) {
    static const char *const ENGINES[] = {"minimax",
                                          "alphabeta",
                                          "ordered",
                                          "pvs:hash=1",
                                          "mtdf:hash=1",
                                          "rootsplit:threads=2",
                                          "rootsplit:threads=2,prune=0",
                                          "ybwc:hash=1,threads=2",
                                          "lazysmp:hash=1,threads=2"};
    Random random = {5};
    for (int i = 0; i < 4 * LENGTH(ENGINES); i++) {
        Position position = random_position(variant, &random, 10);
        const uint64_t limit = i < LENGTH(ENGINES) ? 1 : 1 + (uint64_t)random_below(&random, 3000);
        const SearchResult result =
            search_with(ENGINES[i % LENGTH(ENGINES)], &position, (Limits){.nodes = limit});
        assert_true(result.depth >= 1);
        /* Where all losses score alike, it plays the one that it saw last. */
        if (result.value != -SCORE_WIN)
            assert_agrees("alphabeta", &position, result.depth, &result);
        const bool is_serial = i % LENGTH(ENGINES) < 5;
        /* Depth 1 finishes whatever it costs. */
        if (limit > 1 && counters_nodes(&result.counters) >
                             (limit < 200 ? 200 : limit) + (is_serial ? 130 : 500))
            fail_msg("%s in %s: %d nodes for a limit of %d", ENGINES[i % LENGTH(ENGINES)],
                     variant->label, (int)counters_nodes(&result.counters), (int)limit);
        position_close(&position);
    }
}

TEST(a_node_limit_gives_the_last_finished_iteration) { for_each_variant(check_node_limits); }

TEST(deepening_counts_every_iteration) {
    Variant variant = open_variant("connect4");
    Position position = open_position(&variant, "");
    const SearchResult result =
        search_with("minimax", &position, (Limits){.depth = 3, .nodes = 100000});
    assert_int_equal(counters_nodes(&result.counters), 8 + 57 + 400);
    position_close(&position);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_engines_match_minimax_on_any_threads_and_schedule),
        cmocka_unit_test(a_faulty_engine_is_caught_with_a_position_and_depth_that_show_it),
        cmocka_unit_test(only_an_exact_engine_must_play_the_first_of_equal_moves),
        cmocka_unit_test(engines_that_search_the_same_tree_count_the_same),
        cmocka_unit_test(a_node_limit_gives_the_last_finished_iteration),
        cmocka_unit_test(deepening_counts_every_iteration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
