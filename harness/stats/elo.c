#include "harness/stats/elo.h"

#include <math.h>

static const double Z_95 = 1.959963984540054;

double elo_of_score(double score) {
    return score > 0 && score < 1 ? 400 * log10(score / (1 - score)) : NAN;
}

double elo_unseen_share(double pairs) { return 1 - pow(0.05, 1 / pairs); }

EloEstimate elo_estimate(const double pairs[PAIR_BINS]) {
    double count = 0, mean = 0, variance = 0;
    int bins_used = 0;
    for (int bin = 0; bin < PAIR_BINS; bin++) {
        count += pairs[bin];
        mean += pairs[bin] * bin / 4;
        bins_used += pairs[bin] > 0;
    }
    if (!bins_used) return (EloEstimate){NAN, NAN, NAN, NAN, NAN, NAN, false};
    mean /= count;
    for (int bin = 0; bin < PAIR_BINS; bin++)
        variance += pairs[bin] * pow(bin / 4.0 - mean, 2) / count;

    EloEstimate estimate = {mean, elo_of_score(mean), NAN, NAN, NAN, NAN, bins_used > 1};
    if (!estimate.has_variance) {
        const double unseen = elo_unseen_share(count);
        estimate.low = elo_of_score(mean - unseen * mean);
        estimate.high = elo_of_score(mean + unseen * (1 - mean));
        return estimate;
    }
    const double standard_error = sqrt(variance / count);
    estimate.low = elo_of_score(mean - Z_95 * standard_error);
    estimate.high = elo_of_score(mean + Z_95 * standard_error);
    estimate.normalized = 800 / log(10) * (mean - 0.5) / sqrt(2 * variance);
    estimate.superiority = erfc(-(mean - 0.5) / standard_error / sqrt(2)) / 2;
    return estimate;
}
