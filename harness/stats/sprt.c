#include "harness/stats/sprt.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "harness/stats/likelihood.h"

/* Past two thirds of NORMALIZED_ELO_SCALE, fit_normalized finds no distribution to start from. */
enum { LARGEST_LOGISTIC_BOUND = 1000, LARGEST_NORMALIZED_BOUND = 231 };

enum { MOST_STEPS = 200 };

static bool is_word(const char *text, const char *word) {
    return text_take_word(&text, word) && !*text_skip_space(text);
}

static bool take_number(const char **text, double *number) {
    char *end;
    *number = strtod(*text, &end) + 0.0; /* -0 becomes 0 */
    const bool found = end > *text && isfinite(*number);
    *text = text_skip_space(end);
    return found;
}

/* Steps over "alpha=A" or "beta=B", and a comma before it. */
static bool take_error_rate(const char **text, Sprt *test) {
    const char *key = text_skip_space(*text + (**text == ','));
    const bool is_alpha = strncasecmp(key, "alpha=", strlen("alpha=")) == 0;
    if (!is_alpha && strncasecmp(key, "beta=", strlen("beta=")) != 0) return false;
    *text = strchr(key, '=') + 1;
    return take_number(text, is_alpha ? &test->alpha : &test->beta);
}

/* Reads ELO0,ELO1[,alpha=A][,beta=B]. */
static bool read_bounds(const char *text, Sprt *test) {
    if (!take_number(&text, &test->elo0) || *text != ',') return false;
    text++;
    if (!take_number(&text, &test->elo1)) return false;
    while (*text)
        if (!take_error_rate(&text, test)) return false;
    return true;
}

bool sprt_parse(const char *bounds, const char *model, Sprt *test, Error *error) {
    *test = (Sprt){0};
    if (!bounds && model) return error_set(error, "--sprt-model needs --sprt ELO0,ELO1");
    if (!bounds) return true;
    Sprt parsed = {.is_set = true, .model = SPRT_LOGISTIC, .alpha = ERROR_RATE, .beta = ERROR_RATE};
    if (model && (is_word(model, "normalized") || is_word(model, "normalised")))
        parsed.model = SPRT_NORMALIZED;
    else if (model && !is_word(model, "logistic"))
        return error_set(error, "--sprt-model must be logistic or normalized, not '%.40s'", model);

    if (!read_bounds(bounds, &parsed))
        return error_set(error,
                         "--sprt needs two Elo gaps, such as 0,5, not '%.60s'; error rates may "
                         "follow, as in 0,5,alpha=0.05,beta=0.1",
                         bounds);
    if (fmin(parsed.alpha, parsed.beta) < 1e-6 || fmax(parsed.alpha, parsed.beta) >= 0.5)
        return error_set(error, "--sprt %.60s: alpha and beta must be from 0.000001 to under 0.5",
                         bounds);
    if (parsed.elo0 >= parsed.elo1)
        return error_set(error, "--sprt %.40s: ELO0 must be less than ELO1", bounds);
    const double largest = fmax(-parsed.elo0, parsed.elo1);
    if (parsed.model == SPRT_NORMALIZED && largest > (double)LARGEST_NORMALIZED_BOUND)
        return error_set(error,
                         "--sprt %.40s: the normalized model reaches only %d Elo either way; use "
                         "--sprt-model logistic",
                         bounds, LARGEST_NORMALIZED_BOUND);
    if (largest > (double)LARGEST_LOGISTIC_BOUND)
        return error_set(error, "--sprt %.40s: a bound can be at most %d Elo either way", bounds,
                         LARGEST_LOGISTIC_BOUND);
    *test = parsed;
    return true;
}

Sprt sprt_mirrored(const Sprt *test) {
    /* Subtracting from 0, unlike negating, never gives -0. */
    return (Sprt){.is_set = test->is_set,
                  .model = test->model,
                  .elo0 = 0 - test->elo1,
                  .elo1 = 0 - test->elo0,
                  .alpha = test->beta,
                  .beta = test->alpha};
}

/* The chances of scores that are evenly spaced from 0 to 1. */
typedef struct {
    int bins;
    double share[PAIR_BINS];
} Distribution;

static double score_in(const Distribution *distribution, int bin) {
    return (double)bin / (distribution->bins - 1);
}

/* The likeliest distribution under which the mean of `excess` is 0. */
static Distribution constrain(const Distribution *seen, const double *excess) {
    const double multiplier = likelihood_multiplier(seen->share, excess, seen->bins);
    Distribution likeliest = *seen;
    for (int bin = 0; bin < seen->bins; bin++)
        likeliest.share[bin] /= 1 + multiplier * excess[bin];
    return likeliest;
}

static Distribution fit_logistic(const Distribution *seen, double expected_score) {
    double excess[PAIR_BINS] = {0};
    for (int bin = 0; bin < seen->bins; bin++)
        excess[bin] = score_in(seen, bin) - expected_score;
    return constrain(seen, excess);
}

/* The mean must lie `lead` standard deviations above a half. That condition is not linear, so each
 * pass makes it linear around the last pass's answer. */
static Distribution fit_normalized(const Distribution *seen, double lead) {
    Distribution fitted = {.bins = seen->bins};
    for (int bin = 0; bin < seen->bins; bin++)
        fitted.share[bin] = 1.0 / seen->bins;
    for (int pass = 0; pass < MOST_STEPS; pass++) {
        double mean = 0, variance = 0;
        double square[PAIR_BINS] = {0}, excess[PAIR_BINS] = {0};
        for (int bin = 0; bin < seen->bins; bin++)
            mean += fitted.share[bin] * score_in(seen, bin);
        for (int bin = 0; bin < seen->bins; bin++) {
            square[bin] = (score_in(seen, bin) - mean) * (score_in(seen, bin) - mean);
            variance += fitted.share[bin] * square[bin];
        }
        for (int bin = 0; bin < seen->bins; bin++)
            excess[bin] =
                score_in(seen, bin) - 0.5 - lead * (variance + square[bin]) / (2 * sqrt(variance));

        const Distribution before = fitted;
        fitted = constrain(seen, excess);
        double moved = 0;
        for (int bin = 0; bin < seen->bins; bin++)
            moved = fmax(moved, fabs(fitted.share[bin] - before.share[bin]));
        if (moved < 1e-12) break;
    }
    return fitted;
}

static Distribution fit(const Distribution *seen, SprtModel model, double elo) {
    const int games_in_sample = (seen->bins - 1) / 2;
    return model == SPRT_LOGISTIC
               ? fit_logistic(seen, elo_expected_score(elo))
               : fit_normalized(seen, sqrt(games_in_sample) * elo / NORMALIZED_ELO_SCALE);
}

/* An empty bin keeps a trace of weight, so that either hypothesis may put some of its chances on a
 * result that has not occurred yet. That is why a short one-sided run proves little. */
static double ratio_of(const Sprt *test, const double *counts, int bins) {
    static const double EMPTY_BIN_WEIGHT = 0.001;
    Distribution seen = {.bins = bins};
    double total = 0;
    for (int bin = 0; bin < bins; bin++) {
        seen.share[bin] = counts[bin] > 0 ? counts[bin] : EMPTY_BIN_WEIGHT;
        total += seen.share[bin];
    }
    for (int bin = 0; bin < bins; bin++)
        seen.share[bin] /= total;
    const Distribution h0 = fit(&seen, test->model, test->elo0);
    const Distribution h1 = fit(&seen, test->model, test->elo1);
    double ratio = 0;
    for (int bin = 0; bin < bins; bin++)
        ratio += total * seen.share[bin] * log(h1.share[bin] / h0.share[bin]);
    return ratio;
}

double sprt_llr(const Sprt *test, const Outcomes *outcomes) {
    return (outcomes_pairs(outcomes) > 0 ? ratio_of(test, outcomes->pairs, PAIR_BINS) : 0) +
           (outcomes_singles(outcomes) > 0 ? ratio_of(test, outcomes->singles, SINGLE_BINS) : 0);
}

double sprt_lower_limit(const Sprt *test) { return -log((1 - test->alpha) / test->beta); }
double sprt_upper_limit(const Sprt *test) { return log((1 - test->beta) / test->alpha); }

SprtDecision sprt_decide(const Sprt *test, double llr) {
    if (!test->is_set) return SPRT_UNDECIDED;
    if (llr >= sprt_upper_limit(test)) return SPRT_ACCEPT_H1;
    if (llr <= sprt_lower_limit(test)) return SPRT_ACCEPT_H0;
    return SPRT_UNDECIDED;
}

static bool can_end(const Sprt *test, double pairs) {
    const Outcomes won = {.pairs = {[PAIR_BINS - 1] = pairs}};
    const Outcomes lost = {.pairs = {[0] = pairs}};
    return sprt_decide(test, sprt_llr(test, &won)) != SPRT_UNDECIDED ||
           sprt_decide(test, sprt_llr(test, &lost)) != SPRT_UNDECIDED;
}

double sprt_fewest_pairs(const Sprt *test) {
    long too_few = 0, enough = 1L << 30;
    while (enough - too_few > 1) {
        const long middle = (too_few + enough) / 2;
        if (can_end(test, (double)middle))
            enough = middle;
        else
            too_few = middle;
    }
    return (double)enough;
}

double sprt_usual_pairs(const Sprt *test) {
    static const double USUAL_DEVIATION = 0.3; /* of a pair's share of the points */
    const double gap =
        test->model == SPRT_LOGISTIC
            ? (elo_expected_score(test->elo1) - elo_expected_score(test->elo0)) / USUAL_DEVIATION
            : M_SQRT2 * (test->elo1 - test->elo0) / NORMALIZED_ELO_SCALE;
    const double lower = sprt_lower_limit(test), upper = sprt_upper_limit(test);
    const double mean_end = fmax((1 - test->beta) * upper + test->beta * lower,
                                 -(1 - test->alpha) * lower - test->alpha * upper);
    return ceil(fmax(2 * mean_end / (gap * gap), 2 * sprt_fewest_pairs(test)));
}
