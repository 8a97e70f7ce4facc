/* How fast a count grows with depth. NaN stands for an unknown figure. */
#pragma once

#include "harness/stats/line.h"

typedef struct {
    double factor;    /* for each ply */
    double low, high; /* 95% */
} GrowthFit;

/* Fits log(mean count) = a + depth * log(factor), with a term for odd depths, where alpha-beta
 * works harder. `counts[d * samples + s]` is sample s at the d-th of `depths` consecutive depths.
 * Two depths cannot tell growth from parity, and give no fit.
 * The interval is a jackknife over the samples or, for one sample, comes from the residuals. */
GrowthFit fit_growth(const double *counts, int depths, int samples);

/* fit_growth over all depths, and the factors of their shallower and their deeper half. */
typedef struct {
    /* Its interval is widened to reach both halves' factors, which other depths would give. */
    GrowthFit whole;
    Halves halves;
} Trend;

Trend fit_trend(const double *counts, int depths, int samples);

/* With Student's interval on the logarithms. */
GrowthFit fit_geometric_mean(const double *ratios, int count);

/* The fractional index at which `costs`, one for each consecutive depth, reach `budget`. It is
 * interpolated on a log scale, and unknown if the budget lies outside the costs. */
double fit_depth_at_cost(const double *costs, int depths, double budget);
