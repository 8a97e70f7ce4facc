/* The curvature of the Bradley-Terry log-likelihood: a weighted graph of the players, whose
 * Laplacian is the information matrix. Ratings are in logits here. */
#pragma once

#include <math.h>

#include "harness/stats/results.h"

static const double ELO_PER_LOGIT = 400 / M_LN10;

/* One for each meeting. */
typedef struct {
    int a, b;
    double expected; /* the share of the points that the ratings give to a */
    double weight;   /* the variance of a's points, if each game is won or lost by itself */
} Edge;

typedef struct {
    Edge *edges;
    size_t count;
    int player_count;
    double *information; /* by player: the sum of its weights */
} Curvature;

Curvature curvature_at(const Results *results, const double *logits);
void curvature_free(Curvature *curvature);

/* The shift of the ratings that would explain each player's `surplus` of points. It averages 0.
 * The surplus is used up. */
void curvature_solve(const Curvature *curvature, double *surplus, double *shift);

/* Makes the values average 0 over those whose weight is above 0. */
void centre_on_players(double *values, const double *weights, int count);

/* An unrated player gets 0. The caller frees them. */
double *logits_of_elo(const double *elo, int count);
