#include "harness/stats/curvature.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Curvature curvature_at(const Results *results, const double *logits) {
    const Curvature curvature = {.edges = memory_zeroed(results->count, sizeof(Edge)),
                                 .count = results->count,
                                 .player_count = results->player_count,
                                 .information =
                                     memory_zeroed((size_t)results->player_count, sizeof(double))};
    for (size_t i = 0; i < results->count; i++) {
        const Meeting *meeting = &results->meetings[i];
        const int a = meeting->players[0];
        const int b = meeting->players[1];
        const double expected = 1 / (1 + exp(logits[b] - logits[a]));
        const double weight = meeting_games(meeting) * expected * (1 - expected);
        curvature.edges[i] = (Edge){a, b, expected, weight};
        curvature.information[a] += weight;
        curvature.information[b] += weight;
    }
    return curvature;
}

void curvature_free(Curvature *curvature) {
    free(curvature->edges);
    free(curvature->information);
}

/* The points that a shift of the ratings would move. */
static void multiply(const Curvature *curvature, const double *shift, double *points) {
    memset(points, 0, (size_t)curvature->player_count * sizeof *points);
    for (size_t i = 0; i < curvature->count; i++) {
        const Edge *edge = &curvature->edges[i];
        const double moved = edge->weight * (shift[edge->a] - shift[edge->b]);
        points[edge->a] += moved;
        points[edge->b] -= moved;
    }
}

void centre_on_players(double *values, const double *weights, int count) {
    double total = 0;
    double playing = 0;
    for (int i = 0; i < count; i++) {
        if (weights[i] <= 0) continue;
        total += values[i];
        playing++;
    }
    for (int i = 0; i < count; i++)
        if (weights[i] > 0) values[i] -= total / playing;
}

/* Conjugate gradients, with the diagonal as the preconditioner. */
void curvature_solve(const Curvature *curvature, double *surplus, double *shift) {
    static const double TOLERANCE = 1e-3;
    const int count = curvature->player_count;
    const double *information = curvature->information;
    double *direction = memory_zeroed(2 * (size_t)count, sizeof *direction);
    double *response = direction + count;
    memset(shift, 0, (size_t)count * sizeof *shift);
    centre_on_players(surplus, information, count); /* no shift explains a rounding error's sum */

    double first_residual = 0;
    double last_residual = INFINITY;
    for (int step = 0; step < 10 * count; step++) {
        double residual = 0;
        for (int i = 0; i < count; i++)
            if (information[i] > 0) residual += surplus[i] * surplus[i] / information[i];
        if (!step) first_residual = residual;
        if (residual <= TOLERANCE * TOLERANCE * first_residual) break;

        for (int i = 0; i < count; i++)
            if (information[i] > 0)
                direction[i] =
                    surplus[i] / information[i] + residual / last_residual * direction[i];
        multiply(curvature, direction, response);
        double stiffness = 0;
        for (int i = 0; i < count; i++)
            stiffness += direction[i] * response[i];
        if (stiffness <= 0) break;

        for (int i = 0; i < count; i++) {
            shift[i] += residual / stiffness * direction[i];
            surplus[i] -= residual / stiffness * response[i];
        }
        last_residual = residual;
    }
    centre_on_players(shift, information, count);
    free(direction);
}

double *logits_of_elo(const double *elo, int count) {
    double *logits = memory_zeroed((size_t)count, sizeof *logits);
    for (int i = 0; i < count; i++)
        logits[i] = isnan(elo[i]) ? 0 : elo[i] / ELO_PER_LOGIT;
    return logits;
}
