/* One game's ratings as a curve for each engine, and what follows from those curves. */
#pragma once

#include "harness/rating/move_log.h"
#include "harness/report/headline.h"
#include "harness/run/grid.h"

typedef struct {
    const Grid *grid;
    const Section *section;
    const int *players; /* the tally's number of each setting, or -1 */
    const Cost *costs;  /* by that number; or NULL */
    int origin;         /* the number of whoever is rated 0 */
    bool is_total;      /* it sums up all games */
} EloCurves;

/* Its rating, or NaN. */
double curves_elo(const EloCurves *curves, int engine, int value);

/* The same with its interval, whose ends may be infinite. */
Estimate curves_rating(const EloCurves *curves, int engine, int value);

/* The Elo of a doubling of the budget; for a depth, of the nodes that it took. */
Estimate curves_per_doubling(const EloCurves *curves, int engine);

/* Unknown unless the depth is varied. */
Estimate curves_per_ply(const EloCurves *curves, int engine);

/* The doublings, or for a depth the plies, that `other` needs to play as well as `engine`. */
Estimate curves_handicap(const EloCurves *curves, int engine, int other);

/* The ratings have no intervals, or say no more than the only match. */
bool curves_go_by_matches(const EloCurves *curves);

/* The two played identical moves at each value. */
bool curves_are_alike(const EloCurves *curves, int engine, int other);

/* One setting against another, by their ratings or else their match. Its verdict allows for all
 * pairs of settings. */
Margin curves_margin(const EloCurves *curves, int setting, int other);

/* One engine against another, on average over the values. */
Margin curves_mean_margin(const EloCurves *curves, int engine, int other);
