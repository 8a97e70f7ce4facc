/* A measured figure with its 95% interval. */
#pragma once

/* NaN is unknown, and an infinity is an end that has no bound. */
typedef struct {
    double value, low, high;
} Estimate;
