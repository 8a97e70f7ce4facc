#include "harness/stats/ratings.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/stats/elo.h"

/* Student's distribution is the normal one from here on. */
static const double MOST_FREEDOM = 1e5;

static void move_origin(double *elo, int players, int anchor) {
    const double origin = anchor < 0 ? 0 : elo[anchor];
    for (int player = 0; player < players; player++)
        elo[player] -= origin;
}

/* A long list gets fewer, so that it is rated in seconds. */
static int count_resamples(const Curvature *curvature, const Luck *luck) {
    enum { FEWEST = 20, PASSES_TO_SOLVE = 30 };
    static const double MOST_STEPS = 1e8;
    const double steps = (double)luck->swing_count + PASSES_TO_SOLVE * (double)curvature->count;
    return (int)fmax(FEWEST, fmin(MOST_RESAMPLES, MOST_STEPS / steps));
}

/* Mean squares over the resamples, in logits. */
typedef struct {
    double whole; /* of a rating's shift */
    double own;   /* of the shift that it would have if all other ratings stayed */
} Spread;

/* Fills the resamples. The caller frees the spreads. */
static Spread *resample(Ratings *ratings, const Curvature *curvature, const Luck *luck) {
    const int players = ratings->player_count;
    const int count = count_resamples(curvature, luck);
    ratings->resample_count = count;
    ratings->resamples = memory_zeroed((size_t)count * (size_t)players, sizeof(double));
    Spread *spreads = memory_zeroed((size_t)players, sizeof *spreads);
    double *points = memory_zeroed((size_t)players, sizeof *points);
    Random random = {0};
    for (int draw = 0; draw < count; draw++) {
        luck_draw(luck, &random, points);
        for (int i = 0; i < players; i++)
            spreads[i].own += pow(points[i] / curvature->information[i], 2) / count;
        double *drawn = ratings_resample(ratings, draw);
        curvature_solve(curvature, points, drawn);
        move_origin(drawn, players, ratings->anchor);
        for (int i = 0; i < players; i++) {
            spreads[i].whole += drawn[i] * drawn[i] / count;
            drawn[i] = ratings->elo[i] + ELO_PER_LOGIT * drawn[i];
        }
    }
    free(points);
    return spreads;
}

/* Of a rating, in logits. */
typedef struct {
    double variance;
    double uncertainty; /* that the resamples add to it: 1 over their degrees of freedom */
} Variance;

/* What endless resamples would give. It costs as much as one. */
static Variance exact_variance(const Curvature *curvature, const Luck *luck, int player,
                               int anchor) {
    double *surplus = memory_zeroed(2 * (size_t)curvature->player_count, sizeof *surplus);
    double *influence = surplus + curvature->player_count;
    surplus[player] = 1;
    if (anchor >= 0) surplus[anchor] = -1;
    curvature_solve(curvature, surplus, influence);
    const double variance = luck_variance(luck, influence);
    free(surplus);
    return (Variance){variance, 0};
}

/* The part from the player's own luck, and the anchor's, is known exactly, so only the rest is left
 * to the resamples. */
static Variance resampled_variance(const Ratings *ratings, const Curvature *curvature,
                                   const Luck *luck, const Spread *spreads, int player) {
    double exact = 0;
    double rest = spreads[player].whole;
    const int parties[] = {player, ratings->anchor};
    for (int i = 0; i < 2 && parties[i] >= 0; i++) {
        const int party = parties[i];
        exact += luck->variance[party] / pow(curvature->information[party], 2);
        rest -= spreads[party].own;
    }
    const double variance = fmax(exact + rest, spreads[player].whole / 2);
    return (Variance){variance, pow(fmax(rest, 0) / variance, 2) / ratings->resample_count};
}

/* Half of a rating's interval. */
static double margin_of(const Ratings *ratings, const Curvature *curvature, const Luck *luck,
                        const Spread *spreads, int player) {
    const int anchor = ratings->anchor;
    const Variance own = ratings->player_count <= ratings->resample_count
                             ? exact_variance(curvature, luck, player, anchor)
                             : resampled_variance(ratings, curvature, luck, spreads, player);
    double uncertainty = fmax(1 / MOST_FREEDOM, luck->uncertainty[player]);
    if (anchor >= 0) uncertainty = fmax(uncertainty, luck->uncertainty[anchor]);
    const double freedom = 1 / (uncertainty + own.uncertainty);
    return ELO_PER_LOGIT * gsl_cdf_tdist_Qinv(ERROR_RATE / 2, freedom) * sqrt(own.variance);
}

static void set_intervals(Ratings *ratings, const Results *fittable, Share *shares,
                          size_t share_count) {
    double *logits = logits_of_elo(ratings->elo, ratings->player_count);
    Curvature curvature = curvature_at(fittable, logits);
    Luck luck = luck_measure(&curvature, shares, share_count);
    Spread *spreads = resample(ratings, &curvature, &luck);
    ratings->group_count = luck.group_count;
    ratings->freedom = ratings->resample_count;
    for (int player = 0; player < ratings->player_count; player++) {
        if (isnan(ratings->elo[player])) continue;
        const double margin =
            player == ratings->anchor ? 0 : margin_of(ratings, &curvature, &luck, spreads, player);
        ratings->low[player] = ratings->elo[player] - margin;
        ratings->high[player] = ratings->elo[player] + margin;
        ratings->freedom = fmin(ratings->freedom, 1 / luck.uncertainty[player]);
    }
    free(spreads);
    luck_free(&luck);
    curvature_free(&curvature);
    free(logits);
}

/* Only the prior bounds a player who never took a point, or never gave one. */
static void open_ends(Ratings *ratings, const Results *results) {
    struct {
        bool has_taken, has_given;
    } *records = memory_zeroed((size_t)results->player_count, sizeof *records);
    for (size_t i = 0; i < results->count; i++) {
        const Meeting *meeting = &results->meetings[i];
        for (int side = 0; side < 2; side++) {
            if (meeting->points[side] <= 0) continue;
            records[meeting->players[side]].has_taken = true;
            records[meeting->players[1 - side]].has_given = true;
        }
    }
    const int anchor = ratings->anchor;
    for (int player = 0; player < results->player_count; player++) {
        if (player == anchor || isnan(ratings->elo[player])) continue;
        if (!records[player].has_taken || (anchor >= 0 && !records[anchor].has_given))
            ratings->low[player] = -INFINITY;
        if (!records[player].has_given || (anchor >= 0 && !records[anchor].has_taken))
            ratings->high[player] = INFINITY;
    }
    free(records);
}

Ratings ratings_of(const Results *results, Share *shares, size_t share_count, int anchor) {
    const int players = results->player_count;
    Results fittable = *results;
    fittable.meetings = memory_zeroed(results->count, sizeof(Meeting));
    memcpy(fittable.meetings, results->meetings, results->count * sizeof(Meeting));
    Ratings ratings = {.kind = results_make_fittable(&fittable),
                       .anchor = -1,
                       .elo = memory_zeroed(3 * (size_t)players, sizeof(double)),
                       .player_count = players};
    ratings.low = ratings.elo + players;
    ratings.high = ratings.low + players;
    for (int i = 0; i < 3 * players; i++)
        ratings.elo[i] = NAN;
    if (ratings.kind != RATINGS_IMPOSSIBLE) {
        bradley_terry_fit(&fittable, ratings.elo);
        if (anchor >= 0 && !isnan(ratings.elo[anchor])) ratings.anchor = anchor;
        move_origin(ratings.elo, players, ratings.anchor);
        set_intervals(&ratings, &fittable, shares, share_count);
        open_ends(&ratings, results);
    }
    free(fittable.meetings);
    return ratings;
}

void ratings_free(Ratings *ratings) {
    free(ratings->elo);
    free(ratings->resamples);
}
