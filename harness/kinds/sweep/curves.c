#include "harness/kinds/sweep/curves.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#include "harness/rating/leads.h"

static const Estimate UNKNOWN_ESTIMATE = {NAN, NAN, NAN};

/* A weight for each setting. */
typedef struct {
    double weights[MAX_ENGINES];
} Contrast;

static int count_settings(const EloCurves *curves) {
    return curves->grid->engines.count * curves->grid->values.count;
}

static int player_of(const EloCurves *curves, int engine, int value) {
    return curves->players[engine * curves->grid->values.count + value];
}

double curves_elo(const EloCurves *curves, int engine, int value) {
    const int player = player_of(curves, engine, value);
    return player < 0 ? NAN : curves->section->ratings.elo[player];
}

enum { FITTED_RATINGS = -1 }; /* in place of a resample's number */

/* The weighted sum of the ratings in a resample. */
static double weigh(const EloCurves *curves, const Contrast *contrast, int resample) {
    const Ratings *ratings = &curves->section->ratings;
    const double *elo = resample < 0 ? ratings->elo : ratings_resample(ratings, resample);
    double sum = 0;
    for (int setting = 0; setting < count_settings(curves); setting++) {
        const int player = curves->players[setting];
        if (contrast->weights[setting] == 0) continue;
        sum += player < 0 ? NAN : contrast->weights[setting] * elo[player];
    }
    return sum;
}

/* Half an interval, in units of the bootstrap's spread, with Student's allowance for few openings.
 */
static double allowance(const EloCurves *curves, double error_rate) {
    return gsl_cdf_tdist_Qinv(error_rate / 2, curves->section->ratings.freedom);
}

/* A curve that rests on the prior, or on a few openings, has none that can be trusted. */
static bool has_intervals(const EloCurves *curves) {
    enum { FEWEST_OPENINGS = 6 };
    const Ratings *ratings = &curves->section->ratings;
    return ratings->kind == RATINGS_FITTED && ratings->group_count >= FEWEST_OPENINGS;
}

static Estimate estimate(const EloCurves *curves, const Contrast *contrast, double error_rate) {
    const Ratings *ratings = &curves->section->ratings;
    const double value = weigh(curves, contrast, FITTED_RATINGS);
    if (!has_intervals(curves)) return (Estimate){value, NAN, NAN};
    double drawn[MOST_RESAMPLES];
    for (int i = 0; i < ratings->resample_count; i++)
        drawn[i] = weigh(curves, contrast, i);
    const double spread = gsl_stats_sd(drawn, 1, (size_t)ratings->resample_count);
    const double margin = allowance(curves, error_rate) * spread;
    return (Estimate){value, value - margin, value + margin};
}

/* True if `from` took a point from someone who took one from someone ... who took one from `to`. */
static bool has_chain(const Section *section, int from, int to, bool *is_seen) {
    if (from == to) return true;
    is_seen[from] = true;
    for (int i = 0; i < section->standings[from].opponent_count; i++) {
        const Match match = section_nth_match(section, from, i);
        const bool took_a_point = match.wins + match.draws != 0;
        if (!took_a_point || is_seen[match.opponent]) continue;
        if (has_chain(section, match.opponent, to, is_seen)) return true;
    }
    return false;
}

/* Without such a chain, no result limits how far `player` is below `other`. */
static bool has_floor(const Section *section, int player, int other) {
    if (player < 0 || other < 0) return false;
    if (section->ratings.kind == RATINGS_FITTED) return true;
    bool is_seen[MAX_ENGINES] = {false};
    return has_chain(section, player, other, is_seen);
}

static bool is_measured(const EloCurves *curves, int engine) {
    const int first = player_of(curves, engine, 0);
    for (int value = 1; value < curves->grid->values.count; value++) {
        const int player = player_of(curves, engine, value);
        if (!has_floor(curves->section, first, player)) return false;
        if (!has_floor(curves->section, player, first)) return false;
    }
    return true;
}

Estimate curves_rating(const EloCurves *curves, int engine, int value) {
    const Section *section = curves->section;
    const Ratings *ratings = &section->ratings;
    const int player = player_of(curves, engine, value);
    if (player < 0) return UNKNOWN_ESTIMATE;
    Estimate rating = {.value = ratings->elo[player], .low = -INFINITY, .high = INFINITY};
    if (has_floor(section, player, curves->origin)) rating.low = ratings->low[player];
    if (has_floor(section, curves->origin, player)) rating.high = ratings->high[player];
    return rating;
}

typedef double Scale(const EloCurves *curves, int engine, int value);

static double in_plies(const EloCurves *curves, int engine UNUSED, int value) {
    return strtod(curves->grid->values.items[value], NULL);
}

static double in_doublings(const EloCurves *curves, int engine, int value) {
    if (key_doubles(curves->grid->key.text)) return log2(in_plies(curves, engine, value));
    const int player = player_of(curves, engine, value);
    return curves->costs && player >= 0 ? log2(mean_of(curves->costs[player].nodes)) : NAN;
}

/* The weights that give the slope of a least-squares line. */
static Contrast slope_on(const EloCurves *curves, int engine, Scale *scale) {
    const size_t count = (size_t)curves->grid->values.count;
    Contrast slope = {0};
    double *weights = slope.weights + (size_t)engine * count;
    for (size_t i = 0; i < count; i++)
        weights[i] = scale(curves, engine, (int)i);
    const double mean = gsl_stats_mean(weights, 1, count);
    const double squares = gsl_stats_tss(weights, 1, count);
    for (size_t i = 0; i < count; i++)
        weights[i] = (weights[i] - mean) / squares;
    return slope;
}

Estimate curves_per_doubling(const EloCurves *curves, int engine) {
    if (!is_measured(curves, engine)) return UNKNOWN_ESTIMATE;
    const Contrast slope = slope_on(curves, engine, in_doublings);
    return estimate(curves, &slope, ERROR_RATE);
}

Estimate curves_per_ply(const EloCurves *curves, int engine) {
    if (key_doubles(curves->grid->key.text) || !is_measured(curves, engine))
        return UNKNOWN_ESTIMATE;
    const Contrast slope = slope_on(curves, engine, in_plies);
    return estimate(curves, &slope, ERROR_RATE);
}

static Contrast mean_gap(const EloCurves *curves, int engine, int other) {
    const int values = curves->grid->values.count;
    Contrast gap = {0};
    for (int value = 0; value < values; value++) {
        gap.weights[engine * values + value] = 1.0 / values;
        gap.weights[other * values + value] = -1.0 / values;
    }
    return gap;
}

static double shift_of(const EloCurves *curves, const Contrast *gap, const Contrast *slope,
                       int resample) {
    return weigh(curves, gap, resample) / fmax(weigh(curves, slope, resample), 1e-9);
}

Estimate curves_handicap(const EloCurves *curves, int engine, int other) {
    const Contrast slope =
        slope_on(curves, other, key_doubles(curves->grid->key.text) ? in_doublings : in_plies);
    if (!(estimate(curves, &slope, ERROR_RATE).low > 0)) return UNKNOWN_ESTIMATE;
    const Contrast gap = mean_gap(curves, engine, other);
    const double fitted = shift_of(curves, &gap, &slope, FITTED_RATINGS);
    if (isnan(fitted)) return UNKNOWN_ESTIMATE;

    double drawn[MOST_RESAMPLES];
    size_t count = 0;
    for (int i = 0; i < curves->section->ratings.resample_count; i++) {
        const double shift = shift_of(curves, &gap, &slope, i);
        if (!isnan(shift)) drawn[count++] = shift;
    }
    gsl_sort(drawn, 1, count);
    const double tail = gsl_cdf_ugaussian_Q(allowance(curves, ERROR_RATE));
    return (Estimate){fitted, gsl_stats_quantile_from_sorted_data(drawn, 1, count, tail),
                      gsl_stats_quantile_from_sorted_data(drawn, 1, count, 1 - tail)};
}

/* With Bonferroni's correction for all pairs among so many. */
static Margin margin_of(const EloCurves *curves, const Contrast *gap, int compared) {
    const double error_rate = ERROR_RATE * look_share(curves->section->most_looks);
    const double pairs = compared * (compared - 1) / 2.0;
    return (Margin){.is_sure = estimate(curves, gap, error_rate / pairs).low > 0,
                    .gap = estimate(curves, gap, ERROR_RATE)};
}

static Margin margin_of_match(const EloCurves *curves, int setting, int other) {
    const int player = curves->players[setting], opponent = curves->players[other];
    if (player < 0 || opponent < 0) return (Margin){.gap = UNKNOWN_ESTIMATE};
    return lead_margin(curves->section, player, opponent);
}

bool curves_go_by_matches(const EloCurves *curves) {
    return !has_intervals(curves) || curves->section->match_count == 1;
}

bool curves_are_alike(const EloCurves *curves, int engine, int other) {
    for (int value = 0; value < curves->grid->values.count; value++) {
        const int player = player_of(curves, engine, value),
                  opponent = player_of(curves, other, value);
        if (player < 0 || opponent < 0) return false;
        const Match match = section_match(curves->section, player, opponent);
        if (!match_is_identical(&match)) return false;
    }
    return true;
}

Margin curves_margin(const EloCurves *curves, int setting, int other) {
    if (curves_go_by_matches(curves)) return margin_of_match(curves, setting, other);
    Contrast gap = {0};
    gap.weights[setting] = 1;
    gap.weights[other] = -1;
    return margin_of(curves, &gap, count_settings(curves));
}

/* Without intervals of the ratings, it must have won at every value. */
Margin curves_mean_margin(const EloCurves *curves, int engine, int other) {
    const int values = curves->grid->values.count;
    const Contrast gap = mean_gap(curves, engine, other);
    const Margin rated = margin_of(curves, &gap, curves->grid->engines.count);
    if (!isnan(rated.gap.low)) return rated;
    Margin matches = {.is_sure = true, .gap = UNKNOWN_ESTIMATE};
    for (int value = 0; value < values; value++)
        matches.is_sure &=
            margin_of_match(curves, engine * values + value, other * values + value).is_sure;
    return matches;
}
