/* How many points each player might have gained or lost by chance, for the wild bootstrap.
 *
 * The games of one opening go together, so an opening's surplus of points, over what the ratings
 * expect, is one observation of luck. A few openings say little about its spread, so they are
 * blended with the spread of games that are each won or lost by themselves. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "harness/stats/curvature.h"

/* Openings are hashed into a fixed number of groups, so that the cost does not grow with the games
 * played. */
enum { OPENING_GROUPS = 1024 };

/* The part of a meeting that comes from one group of one game's openings. */
typedef struct {
    int game, group, meeting;
    double points[2];
} Share;

/* Points that go from one player to the other, or the other way. */
typedef struct {
    int a, b;
    double points;
    bool starts_cluster; /* the swings of a cluster go the same way */
} Swing;

typedef struct {
    Swing *swings;
    size_t swing_count;
    int player_count, group_count;
    double *variance;    /* by player, of its points */
    double *uncertainty; /* by player, of that variance: 1 over its degrees of freedom */
} Luck;

/* It sorts the shares. Without any, every game is taken by itself. */
Luck luck_measure(const Curvature *curvature, Share *shares, size_t share_count);
void luck_free(Luck *luck);

/* The variance of the players' points, each times its weight, over all signs of the clusters. */
double luck_variance(const Luck *luck, const double *weights);

/* Gives each cluster a random sign, and adds up the points by player. */
void luck_draw(const Luck *luck, Random *random, double *points);
