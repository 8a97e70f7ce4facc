/* The Bradley-Terry model: the ratings under which a set of results is likeliest. The work grows
 * with the meetings, and not with the square of the players. */
#pragma once

#include <stdbool.h>

#include "harness/stats/results.h"

/* Beyond this a set of players is a rating list, in which a few odd ones must not touch the rest.
 */
enum { FEW_PLAYERS = 32 };

typedef enum {
    RATINGS_FITTED,
    RATINGS_WITH_PRIOR, /* some players took no point from the rest, so drawn games were added */
    RATINGS_IMPOSSIBLE, /* no chain of meetings joins all players, or in a list most of them */
} RatingsKind;

/* Makes the results ones that finite ratings fit: it adds the prior, and in a list it empties the
 * meetings of those whom no chain joins to the majority. */
RatingsKind results_make_fittable(Results *results);

/* Of such results. They average 0, and a player without games gets NaN. */
void bradley_terry_fit(const Results *results, double *elo);
