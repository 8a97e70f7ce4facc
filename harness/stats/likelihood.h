/* The likeliest chances of a match's results under a hypothesis on their mean. */
#pragma once

/* Of all distributions under which the mean of `excess` is 0, the likeliest after `counts` is
 * counts / (1 + slope * excess), with any remainder on a bin that was never seen. Returns that
 * slope; 0 if all excesses have one sign. */
double tilt_slope(const double *counts, const double *excess, int bins);
