#include "harness/stats/finding.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

static const double POWER = 0.8;

/* Up to whole pairs and two figures, since it is a guess. */
static double round_games(double games) {
    if (!isfinite(games)) return NAN;
    games = fmax(games, 2);
    const double step = games < 100 ? 2 : pow(10, floor(log10(games)) - 1);
    return ceil(games / step) * step;
}

/* A sum that keeps its drift and spread a game, and a bar that it must pass. */
typedef struct {
    double start, drift, variance;
    double bar, bar_deviations; /* the latter of a sum without drift, over all games */
    double games, null_variance;
} Walk;

/* The fewest more games after which the sum is past the bar with the chance POWER. */
static double games_to_pass(Walk walk) {
    if (walk.drift <= 0) return INFINITY;
    const double caution = gsl_cdf_ugaussian_Pinv(POWER);
    /* Doubles the games until they are enough, and then bisects. */
    double few = 0;
    double enough = INFINITY;
    double more = 1;
    while (enough - few > 1e-3 + 1e-4 * few) {
        const double likely = walk.start + walk.drift * more - caution * sqrt(walk.variance * more);
        const double bar =
            walk.bar + walk.bar_deviations * sqrt(walk.null_variance * (walk.games + more));
        if (likely >= bar)
            enough = more;
        else
            few = more;
        more = isinf(enough) ? 2 * more : (few + enough) / 2;
    }
    return enough;
}

/* The sum is the lead in points. It moves in steps, so it must pass the bar by half of one. */
static double games_to_settle(const EloEstimate *estimate, const Outcomes *outcomes, double level) {
    const double games = outcomes_games(outcomes);
    const double lead = fabs(estimate->score - 0.5);
    const double *pairs = outcomes->pairs;
    const bool has_small_leads = pairs[1] + pairs[3] + outcomes_singles(outcomes) > 0;
    return games_to_pass((Walk){.start = lead * games,
                                .drift = lead,
                                .variance = estimate->deviation * estimate->deviation,
                                .bar = has_small_leads ? 0.5 : 1,
                                .bar_deviations = gsl_cdf_ugaussian_Qinv(level / 2),
                                .games = games,
                                .null_variance = outcomes_moment(outcomes, 0.5, 2) / games});
}

/* The distance between the two hypotheses, in standard deviations of one game. */
static double gap_in_deviations(const Sprt *test, double deviation) {
    if (deviation == 0) return 0;
    if (test->model == SPRT_NORMALIZED) return (test->elo1 - test->elo0) / NORMALIZED_ELO_SCALE;
    return (elo_expected_score(test->elo1) - elo_expected_score(test->elo0)) / deviation;
}

/* The ratio meets a limit by keeping its drift, or by chance if that is sooner. */
static double games_to_decide(const Finding *finding, double games) {
    const double distance = fabs(finding->llr);
    const double lower = sprt_lower_limit(&finding->test), upper = sprt_upper_limit(&finding->test);
    const double step = gap_in_deviations(&finding->test, finding->estimate.deviation);
    const double by_drift = games_to_pass((Walk){.start = distance,
                                                 .drift = distance > 1e-6 ? distance / games : 0,
                                                 .variance = step * step,
                                                 .bar = finding->llr < 0 ? -lower : upper});
    /* Without drift, the chance of still being between the limits decays at this rate. */
    const double wave = M_PI / (upper - lower);
    const double decay = step * step * wave * wave / 2;
    const double off_centre = fabs(finding->llr - (lower + upper) / 2);
    const double undecided = 4 / M_PI * cos(wave * fmin(off_centre, (upper - lower) / 4));
    return fmin(by_drift, log(undecided / (1 - POWER)) / decay);
}

/* Accepting one hypothesis shows only that the other is false: that the lead is more than elo0, or
 * less than elo1. */
static void judge_by_test(Finding *finding, const Outcomes *outcomes) {
    finding->llr = sprt_llr(&finding->test, outcomes);
    const SprtDecision decision = sprt_decide(&finding->test, finding->llr);
    if (decision == SPRT_ACCEPT_H1)
        finding->kind = finding->test.elo0 >= 0 ? FOUND_STRONGER : FOUND_NOT_WEAKER;
    else if (decision == SPRT_ACCEPT_H0)
        finding->kind = finding->test.elo1 <= 0 ? FOUND_WEAKER : FOUND_NOT_STRONGER;
    else
        finding->more_games = round_games(games_to_decide(finding, outcomes_games(outcomes)));
}

static void judge_by_p_value(Finding *finding, const Outcomes *outcomes, bool is_shown,
                             double next_level) {
    if (is_shown)
        finding->kind = finding->estimate.score > 0.5 ? FOUND_STRONGER : FOUND_WEAKER;
    else if (outcomes_games(outcomes) > 0)
        finding->more_games =
            round_games(games_to_settle(&finding->estimate, outcomes, next_level));
}

Finding finding_of(const Outcomes *outcomes, const Sprt *test, double level) {
    Finding finding = {.kind = FOUND_NOTHING,
                       .test = *test,
                       .estimate = elo_estimate(outcomes),
                       .llr = NAN,
                       .more_games = NAN};
    if (test->is_set)
        judge_by_test(&finding, outcomes);
    else
        judge_by_p_value(&finding, outcomes, finding.estimate.p_value <= level, level);
    return finding;
}

Finding finding_after_looks(const Outcomes *outcomes, const Looks *looks, double level) {
    Finding finding = {
        .kind = FOUND_NOTHING, .estimate = elo_estimate(outcomes), .llr = NAN, .more_games = NAN};
    Looks later = *looks;
    looks_take(&later, outcomes);
    const int next_look = later.count + 1;
    judge_by_p_value(&finding, outcomes, looks_p_value(looks, outcomes) <= level,
                     level * look_share(next_look));
    return finding;
}

/* Each verdict lowers the bar for the next. The level is the first that a match fails to meet. */
double finding_level(double *p_values, size_t count) {
    gsl_sort(p_values, 1, count);
    for (size_t i = 0; i < count; i++)
        if (p_values[i] > ERROR_RATE / (double)(count - i)) return ERROR_RATE / (double)(count - i);
    return ERROR_RATE;
}

/* An interval narrows with the root of the games, and with the games while no result varies. */
double finding_games_to_halve(const Outcomes *outcomes) {
    return round_games((elo_estimate(outcomes).deviation > 0 ? 3 : 1) * outcomes_games(outcomes));
}
