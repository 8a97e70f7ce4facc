#include "harness/stats/likelihood.h"

#include <math.h>

/* The mean falls as the multiplier rises. Without a root, the multiplier tends to the nearer end.
 */
double likelihood_multiplier(const double *counts, const double *excess, int bins) {
    enum { MOST_STEPS = 200 };
    double least = 0, most = 0, total = 0;
    for (int bin = 0; bin < bins; bin++) {
        least = fmin(least, excess[bin]);
        most = fmax(most, excess[bin]);
        total += counts[bin];
    }
    if (least == 0 || most == 0) return 0;

    double low = -1 / most, high = -1 / least, multiplier = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        double mean = 0, fall = 0;
        for (int bin = 0; bin < bins; bin++) {
            const double term = counts[bin] > 0 ? excess[bin] / (1 + multiplier * excess[bin]) : 0;
            mean += counts[bin] * term;
            fall += counts[bin] * term * term;
        }
        if (fabs(mean) < 1e-15 * total) break;
        if (mean > 0)
            low = multiplier;
        else
            high = multiplier;
        /* Newton's step, unless it leaves the bracket. */
        double next = multiplier + mean / fall;
        if (next == multiplier) break;
        if (next <= low || next >= high) next = (low + high) / 2;
        if (next <= low || next >= high) break;
        multiplier = next;
    }
    return multiplier;
}
