/* Empirical likelihood: the likeliest chances of a match's results under a hypothesis on their
 * mean. */
#pragma once

/* Of all distributions under which the mean of `excess` is 0, the likeliest after `counts` is
 * counts / (1 + multiplier * excess), with any remainder on a bin that was never seen. Returns that
 * Lagrange multiplier; 0 if all excesses have one sign. */
double likelihood_multiplier(const double *counts, const double *excess, int bins);
