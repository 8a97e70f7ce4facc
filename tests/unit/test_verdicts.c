/* How often verdicts are wrong, and whether they agree with the figures beside them. */
#include <gsl/gsl_randist.h>
#include <math.h>

#include "harness/stats/finding.h"
#include "tests/unit/support.h"

static const Sprt NO_TEST = {0};

static FindingKind verdict_of(const Outcomes *outcomes) {
    return finding_of(outcomes, &NO_TEST, ERROR_RATE).kind;
}

/* Adds samples that fall in each bin in proportion to its weight. */
static void draw(double *counts, const double *weights, int bins, int samples, Random *random) {
    double total = 0;
    for (int bin = 0; bin < bins; bin++)
        total += weights[bin];
    while (samples--) {
        double luck = random_share(random) * total;
        int bin = 0;
        while (bin + 1 < bins && (luck -= weights[bin]) >= 0)
            bin++;
        counts[bin]++;
    }
}

TEST(worked_examples_have_their_figures) {
    static const struct {
        Outcomes outcomes;
        double p_value, los, low, high;
        FindingKind kind;
    } CASES[] = {{{.pairs = {0, 0, 2, 3, 0}}, 0.25, 0.9375, -45.9, 215.2, FOUND_NOTHING},
                 {{.pairs = {0, 0, 0, 5, 0}}, 0.0625, 0.974, 0, 275.1, FOUND_NOTHING},
                 {{.pairs = {0, 0, 0, 6, 0}}, 0.03125, 0.99219, 31.0, 261.6, FOUND_STRONGER},
                 {{.pairs = {3, 10, 25, 14, 8}}, 0.1147, 0.95435, -5.7, 88.3, FOUND_NOTHING}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        const EloEstimate estimate = elo_estimate(&CASES[i].outcomes);
        assert_near(estimate.p_value, CASES[i].p_value, 0.00005);
        assert_near(estimate.superiority, CASES[i].los, 0.00005);
        assert_near(estimate.low, CASES[i].low, 0.05);
        assert_near(estimate.high, CASES[i].high, 0.05);
        assert_int_equal(verdict_of(&CASES[i].outcomes), CASES[i].kind);
    }
}

/* Between equal engines a pair's lead has either sign alike. So if the rate holds for every number
 * of small and large leads, it holds for any share of draws and any bias of the openings. */
TEST(equal_engines_get_a_verdict_at_most_5_times_in_100_by_enumeration) {
    enum { MOST_PAIRS = 30 };
    double worst = 0;
    for (unsigned small = 0; small <= MOST_PAIRS; small++) {
        for (unsigned large = 0; small + large <= MOST_PAIRS; large++) {
            double rate = 0;
            for (unsigned a = 0; a <= small; a++)
                for (unsigned b = 0; b <= large; b++)
                    if (outcomes_p_value(&(Outcomes){.pairs = {large - b, small - a, 0, a, b}}) <=
                        ERROR_RATE)
                        rate += gsl_ran_binomial_pdf(a, 0.5, small) *
                                gsl_ran_binomial_pdf(b, 0.5, large);
            worst = fmax(worst, rate);
        }
    }
    print_message("at worst %.2f%%\n", 100 * worst);
    assert_true(worst > 0.04 && worst <= 0.05);
}

static void check_agreement(Outcomes outcomes) {
    const Finding finding = finding_of(&outcomes, &NO_TEST, ERROR_RATE);
    const EloEstimate *estimate = &finding.estimate;
    assert_true(estimate->low <= estimate->elo && estimate->elo <= estimate->high);
    assert_int_equal(finding.kind == FOUND_STRONGER, estimate->low > 0);
    assert_int_equal(finding.kind == FOUND_WEAKER, estimate->high < 0);
    assert_int_equal(finding.kind == FOUND_STRONGER, estimate->superiority >= 0.975);
    for (int bin = 0; finding.kind == FOUND_STRONGER && bin + 1 < PAIR_BINS; bin++) {
        Outcomes better = outcomes;
        if (better.pairs[bin]-- == 0) continue;
        better.pairs[bin + 1]++;
        assert_true(outcomes_p_value(&better) <= ERROR_RATE);
    }
}

TEST(verdict_interval_and_los_agree_and_a_better_result_keeps_its_verdict) {
    for (int pairs = 1; pairs <= (IS_SANITIZED ? 7 : 12); pairs++)
        for (int a = 0; a <= pairs; a++)
            for (int b = 0; a + b <= pairs; b++)
                for (int c = 0; a + b + c <= pairs; c++)
                    for (int d = 0; a + b + c + d <= pairs; d++)
                        check_agreement((Outcomes){.pairs = {a, b, c, d, pairs - a - b - c - d}});
}

static double false_verdict_rate(int matches, int pairs, double draws, int runs, Random *random) {
    const double win = (1 - draws) / 2;
    const double weights[] = {win * win, 2 * win * draws, 2 * win * win + draws * draws,
                              2 * win * draws, win * win};
    int wrong = 0;
    for (int run = 0; run < runs; run++) {
        double p_values[32];
        for (int match = 0; match < matches; match++) {
            Outcomes outcomes = {0};
            draw(outcomes.pairs, weights, PAIR_BINS, pairs, random);
            p_values[match] = outcomes_p_value(&outcomes);
        }
        const double level = finding_level(p_values, (size_t)matches);
        wrong += p_values[0] <= level;
    }
    return (double)wrong / runs;
}

TEST(equal_engines_get_a_verdict_at_most_5_times_in_100_in_long_matches_and_in_tables) {
    static const struct {
        int matches, pairs, runs;
    } CASES[] = {{1, 100, 4000}, {1, 6000, 1000}, {28, 10, 2000}, {28, 50, 1000}};
    if (IS_SANITIZED) skip();
    Random random = {7};
    for (int i = 0; i < 3 * LENGTH(CASES); i++) {
        const int runs = CASES[i / 3].runs;
        const double draws = 0.45 * (i % 3), noise = sqrt(ERROR_RATE * (1 - ERROR_RATE) / runs);
        const double rate =
            false_verdict_rate(CASES[i / 3].matches, CASES[i / 3].pairs, draws, runs, &random);
        print_message("%d matches of %d pairs, %.0f%% drawn: %.1f%%\n", CASES[i / 3].matches,
                      CASES[i / 3].pairs, 100 * draws, 100 * rate);
        assert_true(rate <= ERROR_RATE + 2 * noise);
    }
}

TEST(holm_lowers_the_bar_with_each_verdict) {
    assert_near(finding_level((double[]){0.04, 0.03, 0.02}, 3), 0.05 / 3, 1e-12);
    assert_near(finding_level((double[]){0.04, 0.03, 0.001}, 3), 0.05 / 2, 1e-12);
    assert_near(finding_level((double[]){0.04, 0.02, 0.001}, 3), 0.05, 1e-12);
}

TEST(a_gap_of_100_elo_is_found_4_times_in_5_in_60_pairs) {
    enum { PAIRS = 60 };
    const double win = elo_expected_score(100),
                 chances[] = {pow(1 - win, 2), 2 * win * (1 - win), win * win};
    double power = 0;
    for (unsigned lost = 0; lost <= PAIRS; lost++)
        for (unsigned won = lost; lost + won <= PAIRS; won++)
            if (outcomes_p_value(&(Outcomes){.pairs = {lost, 0, PAIRS - lost - won, 0, won}}) <=
                ERROR_RATE)
                power += gsl_ran_multinomial_pdf(3, chances,
                                                 (unsigned[]){lost, PAIRS - lost - won, won});
    print_message("found %.1f%% of the time\n", 100 * power);
    assert_true(power >= 0.8);
}

TEST(the_games_asked_for_settle_a_match_4_times_in_5) {
    enum { RUNS = 1000 };
    static const Outcomes STARTS[] = {{.pairs = {3, 10, 25, 14, 8}}, {.pairs = {0, 0, 2, 3, 0}},
                                      {.pairs = {1, 0, 5, 0, 4}},    {.pairs = {6, 20, 50, 28, 8}},
                                      {.pairs = {2, 4, 2, 1, 1}},    {.pairs = {0, 1, 40, 4, 0}},
                                      {.pairs = {0, 0, 0, 5, 0}},    {.singles = {30, 40, 42}}};
    if (IS_SANITIZED) skip();
    Random random = {8};
    for (const Outcomes *start = STARTS; start < STARTS + LENGTH(STARTS); start++) {
        const Finding finding = finding_of(start, &NO_TEST, ERROR_RATE);
        int settled = 0;
        for (int run = 0; run < RUNS; run++) {
            Outcomes longer = *start;
            if (outcomes_pairs(start) > 0)
                draw(longer.pairs, start->pairs, PAIR_BINS, (int)finding.more_games / 2, &random);
            else
                draw(longer.singles, start->singles, SINGLE_BINS, (int)finding.more_games, &random);
            settled += outcomes_p_value(&longer) <= ERROR_RATE;
        }
        print_message("%.0f more games: %.1f%%\n", finding.more_games,
                      100.0 * settled / (double)RUNS);
        assert_in_range(settled, 770,
                        finding.more_games >= 50 ? 900 : RUNS); /* a few pairs are coarse */
    }
}

/* Extends a match until it has a verdict: by `step` pairs, or for 0 by as many as it asks for. */
static bool extend_until_verdict(int pairs, int step, int extensions, Random *random) {
    enum { MOST_PAIRS_AT_ONCE = 1500 };
    static const double WEIGHTS[] = {1, 2, 4, 2, 1};
    Outcomes outcomes = {0};
    Looks looks = {0};
    for (int look = 0; look <= extensions; look++) {
        draw(outcomes.pairs, WEIGHTS, PAIR_BINS, pairs, random);
        if (looks_p_value(&looks, &outcomes) <= ERROR_RATE) return true;
        pairs = step;
        if (!step)
            pairs = (int)fmin(finding_after_looks(&outcomes, &looks, ERROR_RATE).more_games / 2,
                              MOST_PAIRS_AT_ONCE);
        looks_take(&looks, &outcomes);
    }
    return false;
}

TEST(equal_engines_get_a_verdict_at_most_6_times_in_100_however_often_they_are_extended) {
    static const struct {
        int pairs, step, extensions, runs;
    } CASES[] = {{50, 50, 10, 4000}, {10, 2, 100, 2000}, {50, 0, 10, 2000}, {4000, 4000, 10, 4000}};
    if (IS_SANITIZED) skip();
    Random random = {22};
    for (int i = 0; i < LENGTH(CASES); i++) {
        int wrong = 0;
        for (int run = 0; run < CASES[i].runs; run++)
            wrong +=
                extend_until_verdict(CASES[i].pairs, CASES[i].step, CASES[i].extensions, &random);
        print_message("%d pairs, and %d times %d more: %.1f%%\n", CASES[i].pairs,
                      CASES[i].extensions, CASES[i].step, 100.0 * wrong / CASES[i].runs);
        assert_in_range(wrong, CASES[i].runs / 100, CASES[i].runs * 6 / 100);
    }
}

TEST(a_verdict_survives_an_extension_while_the_games_as_a_whole_bear_it_out) {
    Looks looks = {0};
    looks_take(&looks, &(Outcomes){.pairs = {0, 0, 0, 6, 0}});
    assert_true(looks_p_value(&looks, &(Outcomes){.pairs = {0, 0, 4, 6, 0}}) <= ERROR_RATE);
    assert_true(looks_p_value(&looks, &(Outcomes){.pairs = {0, 4, 0, 6, 0}}) > ERROR_RATE);
    assert_true(looks_p_value(&looks, &(Outcomes){.pairs = {0, 16, 0, 6, 0}}) > ERROR_RATE);
}

TEST(the_games_asked_for_settle_an_extended_match_4_times_in_5) {
    enum { RUNS = 1000 };
    static const Outcomes START = {.pairs = {3, 10, 25, 14, 8}};
    if (IS_SANITIZED) skip();
    Random random = {9};
    for (int earlier = 0; earlier < 9; earlier += 4) {
        Looks looks = {.count = earlier};
        const double more_games = finding_after_looks(&START, &looks, ERROR_RATE).more_games;
        looks_take(&looks, &START);
        int settled = 0;
        for (int run = 0; run < RUNS; run++) {
            Outcomes longer = START;
            draw(longer.pairs, START.pairs, PAIR_BINS, (int)more_games / 2, &random);
            settled += looks_p_value(&looks, &longer) <= ERROR_RATE;
        }
        print_message("%.0f more games: %.1f%%\n", more_games, 100.0 * settled / (double)RUNS);
        assert_in_range(settled, 770, 900);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worked_examples_have_their_figures),
        cmocka_unit_test(equal_engines_get_a_verdict_at_most_5_times_in_100_by_enumeration),
        cmocka_unit_test(verdict_interval_and_los_agree_and_a_better_result_keeps_its_verdict),
        cmocka_unit_test(
            equal_engines_get_a_verdict_at_most_5_times_in_100_in_long_matches_and_in_tables),
        cmocka_unit_test(holm_lowers_the_bar_with_each_verdict),
        cmocka_unit_test(a_gap_of_100_elo_is_found_4_times_in_5_in_60_pairs),
        cmocka_unit_test(the_games_asked_for_settle_a_match_4_times_in_5),
        cmocka_unit_test(
            equal_engines_get_a_verdict_at_most_6_times_in_100_however_often_they_are_extended),
        cmocka_unit_test(a_verdict_survives_an_extension_while_the_games_as_a_whole_bear_it_out),
        cmocka_unit_test(the_games_asked_for_settle_an_extended_match_4_times_in_5),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
