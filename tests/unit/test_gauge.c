/* Numbers as Scores, and weights as an evaluation. */
#include <math.h>

#include "games/gauge.h"
#include "tests/unit/support.h"

enum { NUMBERS = 5000 };

static double any_number(Random *random) {
    return (random_share(random) - 0.5) * pow(10, random_below(random, 600) - 300);
}

TEST(a_refitted_gauge_keeps_every_number_apart_and_gives_it_back) {
    static double numbers[NUMBERS];
    static Score scores[NUMBERS];
    Random random = {1};
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = i % 2 ? any_number(&random) : 1e6 + i * 1e-9;
    Gauge gauge = {0};
    int passes = 0;
    do {
        gauge_watch(&gauge, true);
        for (int i = 0; i < NUMBERS; i++)
            scores[i] = gauge_score(&gauge, numbers[i]);
        passes++;
    } while (gauge_refit(&gauge));
    assert_int_equal(passes, 2);
    for (int i = 1; i < NUMBERS; i++) {
        const int other = random_below(&random, NUMBERS);
        assert_false(score_is_decided(scores[i]));
        assert_int_equal(scores[i] < scores[other], numbers[i] < numbers[other]);
        assert_true(gauge_number(&gauge, scores[i]) == numbers[i]);
        assert_true(gauge_number(&gauge, -scores[i]) == -numbers[i]);
    }
    gauge_free(&gauge);
}

TEST(any_gauge_keeps_signs_and_order_and_reaches_no_win) {
    static const double SAMPLES[][3] = {{1, 2, 3}, {0.37, 0.5, 1e6}, {1e-300, 0, 1e300}};
    Random random = {2};
    for (int i = 0; i < 2 * LENGTH(SAMPLES); i++) {
        Gauge gauge = {.keeps_ratios = i % 2};
        gauge_fit(&gauge, SAMPLES[i / 2], 3);
        for (int trial = 0; trial < NUMBERS; trial++) {
            const double a = any_number(&random);
            const double b = trial % 2 ? any_number(&random) : a * (1 + random_share(&random));
            const Score low = gauge_score(&gauge, fmin(a, b)),
                        high = gauge_score(&gauge, fmax(a, b));
            assert_true(low <= high);
            assert_int_equal(score_sign(low), fmin(a, b) < 0 ? -1 : 1);
            assert_false(score_is_decided(low) || score_is_decided(high));
        }
        gauge_free(&gauge);
    }
}

TEST(whole_numbers_are_their_own_scores) {
    Gauge gauge = {0};
    gauge_watch(&gauge, true);
    assert_int_equal(gauge_score(&gauge, 1 - SCORE_DECIDED), 1 - SCORE_DECIDED);
    assert_int_equal(gauge_score(&gauge, 7), 7);
    assert_false(gauge_refit(&gauge));
    assert_false(score_is_decided(gauge_score(&gauge, SCORE_WIN)));
    assert_true(gauge_refit(&gauge));
    gauge_free(&gauge);
}

static void check_sum(const Variant *variant) {
    const Game *game = variant->game;
    if (!game->terms) return;
    Weights weights = {0};
    for (int i = 0; i < option_count(game->terms); i++)
        weights.values[i] = option_decimal(game->terms[i].fallback);
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        Position position = random_position(variant, &random, 80);
        const State *state = position_state(&position);
        const double sum = game->sum(variant->rules, state, &weights);
        assert_true((variant_has_chance(variant) ? chance_score(sum) : sum) ==
                    game->evaluate(variant->rules, state));
        position_close(&position);
    }
}

TEST(the_terms_with_their_default_weights_sum_to_the_evaluation) { for_each_variant(check_sum); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refitted_gauge_keeps_every_number_apart_and_gives_it_back),
        cmocka_unit_test(any_gauge_keeps_signs_and_order_and_reaches_no_win),
        cmocka_unit_test(whole_numbers_are_their_own_scores),
        cmocka_unit_test(the_terms_with_their_default_weights_sum_to_the_evaluation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
