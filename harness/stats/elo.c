#include "harness/stats/elo.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

#include "harness/stats/likelihood.h"

static double sum(const double *counts, int bins) {
    double total = 0;
    for (int bin = 0; bin < bins; bin++)
        total += counts[bin];
    return total;
}

double outcomes_pairs(const Outcomes *outcomes) { return sum(outcomes->pairs, PAIR_BINS); }

double outcomes_singles(const Outcomes *outcomes) { return sum(outcomes->singles, SINGLE_BINS); }

double elo_of_score(double score) { return 400 * log10(score / (1 - score)); }

double elo_expected_score(double elo) { return 1 / (1 + pow(10, -elo / 400)); }

/* The bins of the kinds of sample that a match has, with their points over those expected. */
typedef struct {
    int count;
    double samples[PAIR_BINS + SINGLE_BINS], excess[PAIR_BINS + SINGLE_BINS];
} Bins;

static Bins bins_at(const Outcomes *outcomes, double score) {
    Bins bins = {0};
    for (int games = 1; games <= 2; games++) {
        const double *samples = games == 1 ? outcomes->singles : outcomes->pairs;
        const int bin_count = 2 * games + 1;
        const int count = sum(samples, bin_count) > 0 ? bin_count : 0;
        for (int bin = 0; bin < count; bin++) {
            bins.samples[bins.count] = samples[bin];
            bins.excess[bins.count] = bin / 2.0 - games * score;
            bins.count++;
        }
    }
    return bins;
}

double outcomes_moment(const Outcomes *outcomes, double score, int exponent) {
    const Bins bins = bins_at(outcomes, score);
    double total = 0;
    for (int bin = 0; bin < bins.count; bin++)
        total += bins.samples[bin] * pow(bins.excess[bin], exponent);
    return total;
}

/* Between equal engines each sample's lead, of one or two half points, is as likely to have either
 * sign. This is then the chance that one of them leads by at least `lead` half points. */
static double chance_of_lead(const Outcomes *outcomes, double lead) {
    static const double MOST_EXACT = 2000;
    const double *pairs = outcomes->pairs, *singles = outcomes->singles;
    /* The samples with a lead of one half point, and of two, either way. */
    const double ones = pairs[1] + pairs[3] + singles[0] + singles[2];
    const double twos = pairs[0] + pairs[4];
    if (ones + twos > MOST_EXACT) {
        const double half_step = ones > 0 ? 1 : 2;
        return gsl_cdf_ugaussian_Q((lead - half_step) / sqrt(ones + 4 * twos));
    }
    double tail = 0;
    for (unsigned won = 0; won <= twos; won++) {
        const double needed = ceil((lead - 2 * (2 * won - twos) + ones) / 2); /* of the ones */
        const double enough =
            needed <= 0 ? 1 : gsl_cdf_binomial_Q((unsigned)needed - 1, 0.5, (unsigned)ones);
        tail += gsl_ran_binomial_pdf(won, 0.5, (unsigned)twos) * enough;
    }
    return tail;
}

static double lead_of(const Outcomes *outcomes) { return 2 * outcomes_moment(outcomes, 0.5, 1); }

double outcomes_p_value(const Outcomes *outcomes) {
    return fmin(1, 2 * chance_of_lead(outcomes, fabs(lead_of(outcomes))));
}

/* Luck that gives the very same lead counts half, so only a level match has 50%. It passes the
 * level of a verdict only where the test does. */
static double superiority_of(const Outcomes *outcomes, double p_value) {
    static const double JUST_SHORT = 0.026; /* of a verdict, which is at 0.025 */
    const double lead = lead_of(outcomes);
    if (lead == 0) return 0.5;
    double luck = (p_value / 2 + chance_of_lead(outcomes, fabs(lead) + 2)) / 2;
    if (p_value > ERROR_RATE) luck = fmax(luck, fmin(p_value / 2, JUST_SHORT));
    return lead > 0 ? 1 - luck : luck;
}

/* Twice the log-likelihood that is lost by taking `score` for the true one. */
static double deviance(const Outcomes *outcomes, double score) {
    const Bins bins = bins_at(outcomes, score);
    const double slope = likelihood_multiplier(bins.samples, bins.excess, bins.count);
    double total = 0;
    for (int bin = 0; bin < bins.count; bin++)
        if (bins.samples[bin] > 0) total += 2 * bins.samples[bin] * log1p(slope * bins.excess[bin]);
    return total;
}

/* The profile likelihood's interval ends between the measured score and `outside`, 0 or 1. */
static double interval_end(const Outcomes *outcomes, double inside, double outside) {
    static const double CHI_SQUARED_95 = 3.841458820694124;
    while (fabs(outside - inside) > 1e-12) {
        const double middle = (inside + outside) / 2;
        if (deviance(outcomes, middle) <= CHI_SQUARED_95)
            inside = middle;
        else
            outside = middle;
    }
    return elo_of_score(inside);
}

EloEstimate elo_estimate(const Outcomes *outcomes) {
    const double games = outcomes_games(outcomes);
    if (games <= 0) return (EloEstimate){NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    const double score = outcomes_moment(outcomes, 0, 1) / games;
    const double deviation = sqrt(outcomes_moment(outcomes, score, 2) / games);
    const double p_value = outcomes_p_value(outcomes);
    EloEstimate estimate = {
        .score = score,
        .deviation = deviation,
        .elo = elo_of_score(score),
        .low = interval_end(outcomes, score, 0),
        .high = interval_end(outcomes, score, 1),
        .normalized = deviation > 0 ? NORMALIZED_ELO_SCALE * (score - 0.5) / deviation : NAN,
        .superiority = superiority_of(outcomes, p_value),
        .p_value = p_value};

    /* Where the interval and the test disagree about 0, the test decides. */
    double *near = score > 0.5 ? &estimate.low : &estimate.high;
    const bool leaves_out_zero = *near * estimate.elo > 0;
    if (p_value > ERROR_RATE && leaves_out_zero) *near = 0;
    if (p_value <= ERROR_RATE && !leaves_out_zero)
        *near = copysign(fmin(0.1, fabs(estimate.elo) / 2), estimate.elo);
    return estimate;
}
