/* Whether a game is solved at a tournament's budget: no move gave away anything of what its
 * position was worth, as a win, a draw or a loss. */
#pragma once

#include "harness/rating/tally.h"
#include "harness/run/kind.h"

/* For Kind.conclude: lists in solved.csv the games in which a bounded reference search can show it.
 */
bool perfection_save(const Plan *plan, const char *folder, Error *error);

/* Sets `is_solved` from that file. */
void perfection_read(const char *folder, Tally *tally);
