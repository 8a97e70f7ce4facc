/* The Elo difference in one match, from its pairs of games. NaN stands for an unknown figure. */
#pragma once

#include <stdbool.h>

/* A pair is one opening played from both sides. Its bin is the half points taken: 0 to 4. */
enum { PAIR_BINS = 5 };

typedef struct {
    double score;       /* the share of the points, from 0 to 1 */
    double elo;         /* unknown after a sweep */
    double low, high;   /* 95%; an end is unknown where the interval is open */
    double normalized;  /* Elo in units of the match's own spread */
    double superiority; /* the likelihood of being the stronger (LOS) */
    bool has_variance;  /* if not, low and high are the bounds of elo_unseen_share */
} EloEstimate;

EloEstimate elo_estimate(const double pairs[PAIR_BINS]);

double elo_of_score(double score);

/* When all of `pairs` pairs ended alike: the largest share that might end otherwise, at 95%. */
double elo_unseen_share(double pairs);
