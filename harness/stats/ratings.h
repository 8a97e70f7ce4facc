/* Joint ratings, with intervals from a wild bootstrap over the openings. */
#pragma once

#include "harness/stats/bradley_terry.h"
#include "harness/stats/luck.h"

enum { MOST_RESAMPLES = 1000 };

typedef struct {
    RatingsKind kind;
    int anchor; /* the player whose rating is 0; or -1 if they average 0 */
    /* By player; 95%. NaN if it is not rated, and infinite at an open end. */
    double *elo, *low, *high;
    double *resamples; /* see ratings_resample */
    int resample_count;
    double freedom; /* the degrees of freedom of their spread, at the least */
    int player_count, group_count;
} Ratings;

/* The ratings, by player, if luck had fallen otherwise. */
static inline double *ratings_resample(const Ratings *ratings, int index) {
    return ratings->resamples + (size_t)index * (size_t)ratings->player_count;
}

/* It sorts the shares; without any, every game is taken by itself. All is seeded, so equal results
 * give equal intervals. An anchor that is not rated is none. */
Ratings ratings_of(const Results *results, Share *shares, size_t share_count, int anchor);
void ratings_free(Ratings *ratings);
