/* The interval of a ratio of totals, on real searches, where a few positions make most of it. */
#include <math.h>

#include "harness/model/samples.h"
#include "harness/stats/change.h"
#include "tests/unit/support.h"

enum { POPULATION = 1200, SAMPLE = 20, DRAWS = 4000 };

static double nodes_of(const char *engine, const Position *position, int depth) {
    const SearchResult result = search_with(engine, position, (Limits){.depth = depth});
    return (double)counters_nodes(&result.counters);
}

static double coverage_in(const char *game, int depth) {
    static Cluster population[POPULATION];
    Variant variant = open_variant(game);
    Samples samples = samples_typical(&variant, POPULATION, 2026);
    assert_int_equal(samples.count, POPULATION);
    Cluster total = {0};
    for (int i = 0; i < POPULATION; i++) {
        Position position;
        samples_get(&samples, i, &position);
        population[i] = (Cluster){nodes_of("alphabeta", &position, depth),
                                  nodes_of("ordered", &position, depth), 1};
        total.before += population[i].before;
        total.after += population[i].after;
        position_close(&position);
    }
    samples_free(&samples);
    variant_close(&variant);

    const double truth = total.after / total.before;
    Random random = {22};
    int covered = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        Cluster sample[SAMPLE];
        for (int i = 0; i < SAMPLE; i++)
            sample[i] = population[random_below(&random, POPULATION)];
        const Change change = change_of(sample, SAMPLE, SCALE_RATIO, 1);
        covered += change.low <= truth && truth <= change.high;
    }
    print_message("%s: %.1f%%\n", game, 100.0 * covered / DRAWS);
    return (double)covered / DRAWS;
}

TEST(the_interval_of_a_ratio_of_nodes_holds_the_truth_93_times_in_100_or_more) {
    static const struct {
        const char *game;
        int depth;
    } CASES[] = {{"othello", 6}, {"connect4", 7}, {"checkers", 7}};
    if (IS_SANITIZED) skip();
    for (int i = 0; i < LENGTH(CASES); i++) {
        const double coverage = coverage_in(CASES[i].game, CASES[i].depth);
        assert_true(coverage >= 0.93 && coverage <= 0.99);
    }
}

TEST(the_same_factor_in_every_position_is_known_up_to_the_allowance) {
    const Cluster clusters[] = {{1, 1.25, 1}, {40, 50, 1}, {8000, 10000, 1}};
    const Change change = change_of(clusters, LENGTH(clusters), SCALE_RATIO, 1.05);
    assert_near(change.low, 1.25 / 1.05, 1e-9);
    assert_near(change.high, 1.25 * 1.05, 1e-9);
    assert_true(change.p_value < 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_of_a_ratio_of_nodes_holds_the_truth_93_times_in_100_or_more),
        cmocka_unit_test(the_same_factor_in_every_position_is_known_up_to_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
