#include "harness/stats/fit.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

/* Undoes the logarithm: the slope becomes a factor, with Student's 95% interval. */
static GrowthFit factor_of(Line line) {
    const double margin =
        line.freedom ? gsl_cdf_tdist_Pinv(0.975, line.freedom) * line.standard_error : NAN;
    return (GrowthFit){exp(line.slope), exp(line.slope - margin), exp(line.slope + margin)};
}

/* The slope's standard error, from fits that each leave out one sample. */
static double jackknife_error(const double *counts, const double *totals, int depths, int samples) {
    double *slopes = memory_zeroed((size_t)samples, sizeof *slopes);
    double *without = memory_zeroed((size_t)depths, sizeof *without);
    for (int sample = 0; sample < samples; sample++) {
        for (int depth = 0; depth < depths; depth++)
            without[depth] = totals[depth] - counts[depth * samples + sample];
        slopes[sample] = line_through(without, depths).slope;
    }
    const double squares = gsl_stats_tss(slopes, 1, (size_t)samples);
    free(slopes);
    free(without);
    return sqrt(squares * (samples - 1) / samples);
}

/* The sum over the samples, for each depth. The caller frees the array. */
static double *totals_of(const double *counts, int depths, int samples) {
    double *totals = memory_zeroed((size_t)depths, sizeof *totals);
    for (int depth = 0; depth < depths; depth++)
        for (int sample = 0; sample < samples; sample++)
            totals[depth] += counts[depth * samples + sample];
    return totals;
}

GrowthFit fit_growth(const double *counts, int depths, int samples) {
    if (depths < 3) return (GrowthFit){NAN, NAN, NAN};
    double *totals = totals_of(counts, depths, samples);
    Line line = line_through(totals, depths);
    if (samples > 1) {
        line.standard_error = jackknife_error(counts, totals, depths, samples);
        line.freedom = samples - 1;
    }
    free(totals);
    return factor_of(line);
}

Trend fit_trend(const double *counts, int depths, int samples) {
    double *totals = totals_of(counts, depths, samples);
    Trend trend = {fit_growth(counts, depths, samples), line_halves(totals, depths)};
    free(totals);
    trend.whole.low = fmin(trend.whole.low, fmin(trend.halves.shallow, trend.halves.deep));
    trend.whole.high = fmax(trend.whole.high, fmax(trend.halves.shallow, trend.halves.deep));
    return trend;
}

GrowthFit fit_geometric_mean(const double *ratios, int count) {
    if (!count) return (GrowthFit){NAN, NAN, NAN};
    double *logs = memory_zeroed((size_t)count, sizeof *logs);
    for (int i = 0; i < count; i++)
        logs[i] = log(ratios[i]);
    /* The mean stands in for a slope: both are logarithms with a standard error. */
    const Line line = {
        .slope = gsl_stats_mean(logs, 1, (size_t)count),
        .standard_error = gsl_stats_sd(logs, 1, (size_t)count) / sqrt(count),
        .freedom = count - 1,
    };
    free(logs);
    return factor_of(line);
}

double fit_depth_at_cost(const double *costs, int depths, double budget) {
    for (int depth = 0; depth < depths; depth++) {
        if (costs[depth] < budget) continue;
        if (costs[depth] == budget) return depth;
        if (depth == 0 || costs[depth - 1] <= 0) return NAN;
        const double below = costs[depth - 1];
        const double fraction = log(budget / below) / log(costs[depth] / below);
        return depth - 1 + fraction;
    }
    return NAN;
}
