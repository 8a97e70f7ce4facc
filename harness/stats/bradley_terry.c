#include "harness/stats/bradley_terry.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/stats/curvature.h"

static double *new_vector(const Results *results) {
    return memory_zeroed((size_t)results->player_count, sizeof(double));
}

/* Each player's opponents, or with `as_games` its games. The caller frees them. */
static double *count_met(const Results *results, bool as_games) {
    double *met = new_vector(results);
    for (size_t i = 0; i < results->count; i++) {
        const Meeting *meeting = &results->meetings[i];
        const double games = meeting_games(meeting);
        for (int side = 0; side < 2; side++)
            met[meeting->players[side]] += as_games ? games : games > 0;
    }
    return met;
}

/* How a player is linked to the root: by a chain of meetings, or of points taken or given. */
enum { JOINED = 1, GAVE = 2, TOOK = 4, RATABLE = JOINED | GAVE | TOOK };

/* Extends the chains that reach the player on `side` to its opponent. True if any is new there. */
static bool pass_links(const Meeting *meeting, int side, char *links) {
    int passed = 0;
    if (meeting_games(meeting) > 0) passed |= JOINED;
    if (meeting->points[side] > 0) passed |= GAVE;
    if (meeting->points[1 - side] > 0) passed |= TOOK;
    char *link = &links[meeting->players[1 - side]];
    const int gained = links[meeting->players[side]] & passed & ~*link;
    *link = (char)(*link | gained);
    return gained != 0;
}

/* The caller frees them. */
static char *find_links(const Results *results, int root) {
    char *links = memory_zeroed((size_t)results->player_count, 1);
    links[root] = RATABLE;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (size_t i = 0; i < results->count; i++)
            for (int side = 0; side < 2; side++)
                has_spread |= pass_links(&results->meetings[i], side, links);
    }
    return links;
}

/* Each player gets a drawn game, spread over its meetings. Where two have unlike numbers of
 * opponents, as in a gauntlet, their meeting gets the larger share. In a list only the unratable
 * get one. */
static void add_prior(Results *results, const double *opponents, const char *links, bool is_list) {
    for (size_t i = 0; i < results->count; i++) {
        Meeting *meeting = &results->meetings[i];
        double fewest = INFINITY;
        for (int side = 0; side < 2; side++)
            if (!is_list || links[meeting->players[side]] != RATABLE)
                fewest = fmin(fewest, opponents[meeting->players[side]]);
        const double share = meeting_games(meeting) > 0 ? 0.5 / fewest : 0;
        for (int side = 0; side < 2; side++)
            meeting->points[side] =
                links[meeting->players[0]] & JOINED ? meeting->points[side] + share : 0;
    }
}

/* The one with most opponents among those who have both taken and given points; or any. */
static int find_root(const Results *results, const double *opponents) {
    char *has_done = memory_zeroed((size_t)results->player_count, 1);
    for (size_t i = 0; i < results->count; i++) {
        const Meeting *meeting = &results->meetings[i];
        for (int side = 0; side < 2; side++) {
            if (meeting->points[side] <= 0) continue;
            has_done[meeting->players[side]] |= TOOK;
            has_done[meeting->players[1 - side]] |= GAVE;
        }
    }
    int root = 0;
    double best = 0;
    for (int i = 0; i < results->player_count; i++) {
        const double merit =
            opponents[i] + (has_done[i] == (TOOK | GAVE) ? results->player_count : 0);
        if (merit > best) {
            best = merit;
            root = i;
        }
    }
    free(has_done);
    return root;
}

RatingsKind results_make_fittable(Results *results) {
    double *opponents = count_met(results, false);
    char *links = find_links(results, find_root(results, opponents));
    int playing = 0, joined = 0, ratable = 0;
    for (int i = 0; i < results->player_count; i++) {
        playing += opponents[i] > 0;
        joined += links[i] & JOINED;
        ratable += links[i] == RATABLE;
    }
    const bool is_list = playing > FEW_PLAYERS;
    const bool is_possible = playing && (is_list ? 2 * joined > playing : joined == playing);
    if (is_possible && ratable < playing) add_prior(results, opponents, links, is_list);
    free(opponents);
    free(links);
    if (!is_possible) return RATINGS_IMPOSSIBLE;
    return ratable < joined ? RATINGS_WITH_PRIOR : RATINGS_FITTED;
}

/* Each player's points beyond those expected, which is the log-likelihood's slope. */
static void find_surplus(const Results *results, const Curvature *curvature, double *surplus) {
    memset(surplus, 0, (size_t)results->player_count * sizeof *surplus);
    for (size_t i = 0; i < results->count; i++) {
        const Meeting *meeting = &results->meetings[i];
        const Edge *edge = &curvature->edges[i];
        const double lead = meeting->points[0] - meeting_games(meeting) * edge->expected;
        surplus[edge->a] += lead;
        surplus[edge->b] -= lead;
    }
}

/* Newton's method. A step that moves no gap by much more than a logit always gains. */
void bradley_terry_fit(const Results *results, double *elo) {
    enum { MOST_STEPS = 200 };
    double *logits = new_vector(results);
    double *surplus = new_vector(results);
    double *shift = new_vector(results);
    double largest = INFINITY;
    for (int step = 0; step < MOST_STEPS && largest > 1e-9; step++) {
        Curvature curvature = curvature_at(results, logits);
        find_surplus(results, &curvature, surplus);
        curvature_solve(&curvature, surplus, shift);
        largest = 0;
        for (const Edge *edge = curvature.edges; edge < curvature.edges + curvature.count; edge++)
            if (edge->weight > 0) largest = fmax(largest, fabs(shift[edge->a] - shift[edge->b]));
        const double damping = largest > 1 ? log1p(largest) / largest : 1;
        for (int i = 0; i < results->player_count; i++)
            logits[i] += shift[i] * damping;
        curvature_free(&curvature);
    }
    double *games = count_met(results, true);
    centre_on_players(logits, games, results->player_count);
    for (int i = 0; i < results->player_count; i++)
        elo[i] = games[i] > 0 ? ELO_PER_LOGIT * logits[i] : NAN;
    free(games);
    free(logits);
    free(surplus);
    free(shift);
}
