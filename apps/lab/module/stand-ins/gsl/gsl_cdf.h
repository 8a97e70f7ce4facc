/* GSL has no build for WebAssembly, so here is the little that a match's verdict needs. */
#pragma once

#include <gsl/gsl_randist.h>

static inline double gsl_cdf_ugaussian_Q(double x) { return erfc(x / M_SQRT2) / 2; }

static inline double gsl_cdf_ugaussian_Qinv(double tail) {
    double low = -40, high = 40;
    while (high - low > 1e-14) {
        const double middle = (low + high) / 2;
        *(gsl_cdf_ugaussian_Q(middle) > tail ? &low : &high) = middle;
    }
    return low;
}

static inline double gsl_cdf_ugaussian_Pinv(double share) { return -gsl_cdf_ugaussian_Qinv(share); }

static inline double gsl_cdf_binomial_Q(unsigned successes, double chance, unsigned trials) {
    double tail = 0;
    for (unsigned more = trials; more > successes; more--)
        tail += gsl_ran_binomial_pdf(more, chance, trials);
    return tail;
}
