#include "harness/stats/luck.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Against a player's own openings, the spread of all results weighs as much as this many. */
static const double PRIOR_OPENINGS = 6;

/* Against all results, the spread of games without draws weighs as much as this many. */
static const double PRIOR_RESULTS = 12;

static int by_group(const void *left, const void *right) {
    const Share *a = left, *b = right;
    if (a->game != b->game) return a->game - b->game;
    if (a->group != b->group) return a->group - b->group;
    return a->meeting - b->meeting;
}

static bool starts_group(const Share *shares, size_t index) {
    return !index || shares[index].game != shares[index - 1].game ||
           shares[index].group != shares[index - 1].group;
}

/* For each player, adds up its points within each cluster, and then their squares. With
 * `are_signed`, what a gains b loses. The caller frees them. */
static double *sum_squares(const Swing *swings, size_t count, int players, bool are_signed) {
    double *squares = memory_zeroed((size_t)players, sizeof *squares);
    double *sums = memory_zeroed((size_t)players, sizeof *sums);
    size_t first = 0;
    while (first < count) {
        size_t end = first + 1;
        while (end < count && !swings[end].starts_cluster)
            end++;
        for (size_t i = first; i < end; i++) {
            sums[swings[i].a] += swings[i].points;
            sums[swings[i].b] += are_signed ? -swings[i].points : swings[i].points;
        }
        for (size_t i = first; i < end; i++) {
            for (int side = 0; side < 2; side++) {
                const int player = side ? swings[i].b : swings[i].a;
                squares[player] += sums[player] * sums[player];
                sums[player] = 0;
            }
        }
        first = end;
    }
    free(sums);
    return squares;
}

static double share_games(const Share *share) { return share->points[0] + share->points[1]; }

/* The number of equal openings that would tell as much about each player's luck (Kish's effective
 * size). A player who nearly always wins or loses has no more than its information is worth in
 * level games. The caller frees them. */
static double *count_openings(const Curvature *curvature, const Share *shares, size_t count) {
    const int players = curvature->player_count;
    Swing *weights = memory_zeroed(count, sizeof *weights);
    double *totals = memory_zeroed((size_t)players, sizeof *totals);
    for (size_t i = 0; i < count; i++) {
        const Edge *edge = &curvature->edges[shares[i].meeting];
        const double weight = share_games(&shares[i]) * edge->expected * (1 - edge->expected);
        weights[i] = (Swing){edge->a, edge->b, weight, starts_group(shares, i)};
        totals[edge->a] += weight;
        totals[edge->b] += weight;
    }
    double *openings = sum_squares(weights, count, players, false);
    for (int i = 0; i < players; i++) {
        const double effective = openings[i] > 0 ? totals[i] * totals[i] / openings[i] : 1;
        openings[i] = fmax(1, fmin(effective, 4 * curvature->information[i]));
    }
    free(weights);
    free(totals);
    return openings;
}

/* Fitting the ratings has taken one degree of freedom from the openings. */
static double blended_openings(double openings) { return openings - 1 + PRIOR_OPENINGS; }

static void add_observed(Luck *luck, const Curvature *curvature, const double *openings,
                         const Share *shares, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Edge *edge = &curvature->edges[shares[i].meeting];
        const double fewest = fmin(openings[edge->a], openings[edge->b]);
        const double surplus = shares[i].points[0] - share_games(&shares[i]) * edge->expected;
        const bool is_rated = edge->weight > 0;
        const double points = is_rated ? surplus * sqrt(fewest / blended_openings(fewest)) : 0;
        luck->swings[luck->swing_count++] =
            (Swing){edge->a, edge->b, points, starts_group(shares, i)};
        luck->group_count += starts_group(shares, i);
    }
}

/* The variance of all results, over that of games that are won or lost each by itself. Draws lower
 * it. Few results say little, so it is drawn towards 1. */
static double measure_dispersion(const Curvature *curvature, const Share *shares, size_t count) {
    double observed = 0, expected = 0;
    for (size_t i = 0; i < count; i++) {
        const Share *share = &shares[i];
        const Edge *edge = &curvature->edges[share->meeting];
        if (edge->weight <= 0) continue;
        observed += pow(share->points[0] - share_games(share) * edge->expected, 2);
        expected += share_games(share) * edge->expected * (1 - edge->expected);
    }
    const double freedom = (double)count - (curvature->player_count - 1);
    if (freedom <= 0 || expected <= 0) return 1;
    return (observed / expected * (double)count + PRIOR_RESULTS) / (freedom + PRIOR_RESULTS);
}

static void add_prior(Luck *luck, const Curvature *curvature, const double *openings,
                      double dispersion) {
    for (const Edge *edge = curvature->edges; edge < curvature->edges + curvature->count; edge++) {
        const double fewest = fmin(openings[edge->a], openings[edge->b]);
        const double variance =
            dispersion * edge->weight * PRIOR_OPENINGS / blended_openings(fewest);
        luck->swings[luck->swing_count++] =
            (Swing){.a = edge->a, .b = edge->b, .points = sqrt(variance), .starts_cluster = true};
    }
}

Luck luck_measure(const Curvature *curvature, Share *shares, size_t share_count) {
    const int players = curvature->player_count;
    if (share_count) qsort(shares, share_count, sizeof *shares, by_group);
    double *openings = count_openings(curvature, shares, share_count);
    Luck luck = {.swings = memory_zeroed(share_count + curvature->count, sizeof(Swing)),
                 .player_count = players,
                 .uncertainty = memory_zeroed((size_t)players, sizeof(double))};
    add_observed(&luck, curvature, openings, shares, share_count);
    add_prior(&luck, curvature, openings, measure_dispersion(curvature, shares, share_count));
    luck.variance = sum_squares(luck.swings, luck.swing_count, players, true);
    /* Satterthwaite's rule: only the observed part of the variance is estimated. */
    for (int i = 0; i < players; i++)
        luck.uncertainty[i] = (openings[i] - 1) / pow(blended_openings(openings[i]), 2);
    free(openings);
    return luck;
}

void luck_free(Luck *luck) {
    free(luck->swings);
    free(luck->variance);
    free(luck->uncertainty);
}

double luck_variance(const Luck *luck, const double *weights) {
    double squares = 0;
    double cluster = 0;
    for (const Swing *swing = luck->swings; swing < luck->swings + luck->swing_count; swing++) {
        if (swing->starts_cluster) {
            squares += cluster * cluster;
            cluster = 0;
        }
        cluster += swing->points * (weights[swing->a] - weights[swing->b]);
    }
    return squares + cluster * cluster;
}

void luck_draw(const Luck *luck, Random *random, double *points) {
    memset(points, 0, (size_t)luck->player_count * sizeof *points);
    double sign = 1;
    for (const Swing *swing = luck->swings; swing < luck->swings + luck->swing_count; swing++) {
        if (swing->starts_cluster) sign = random_next(random) >> 63 ? 1 : -1;
        points[swing->a] += sign * swing->points;
        points[swing->b] -= sign * swing->points;
    }
}
