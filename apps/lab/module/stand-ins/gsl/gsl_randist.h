/* See gsl_cdf.h. */
#pragma once

#include <math.h>

static inline double gsl_ran_binomial_pdf(unsigned successes, double chance, unsigned trials) {
    const double failures = trials - successes;
    const double ways = lgamma(trials + 1.0) - lgamma(successes + 1.0) - lgamma(failures + 1);
    return exp(ways + successes * log(chance) + failures * log1p(-chance));
}
