/* The exact engines return minimax's value and move, on seeded random positions of every game. */
#include <stdlib.h>

#include "tests/unit/support.h"

enum { POSITIONS = 20, LONGEST_GAME = 70, MINIMAX_NODES = 8000 };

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

static void check_agreement(const Variant *variant) {
    Random random = {3};
    for (int i = 0; i < POSITIONS; i++) {
        Position position = random_position(variant, &random, LONGEST_GAME);
        const int deepest =
            search_with("minimax", &position, (Limits){.nodes = MINIMAX_NODES}).depth;
        const int depth = i % 2 ? deepest : 1 + random_below(&random, deepest);
        const SearchResult truth = search_with("minimax", &position, (Limits){.depth = depth});
        for (int engine = 0; engine < LENGTH(EXACT_ENGINES); engine++)
            assert_agrees(EXACT_ENGINES[engine], &position, depth, &truth);
        position_close(&position);
    }
}

TEST(exact_engines_match_minimax_on_any_threads_and_schedule) { for_each_variant(check_agreement); }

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
        assert_agrees("alphabeta", &position, result.depth, &result);
        const bool is_serial = i % LENGTH(ENGINES) < 5;
        /* Depth 1 finishes whatever it costs. */
        if (limit > 1 && counters_nodes(&result.counters) >
                             (limit < 200 ? 200 : limit) + (is_serial ? 100 : 500))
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
        cmocka_unit_test(engines_that_search_the_same_tree_count_the_same),
        cmocka_unit_test(a_node_limit_gives_the_last_finished_iteration),
        cmocka_unit_test(deepening_counts_every_iteration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
