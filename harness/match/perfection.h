/* Whether a game is solved at a tournament's budget: no move gave away anything of what its
 * position was worth, as a win, a draw or a loss. */
#pragma once

#include "harness/rating/tally.h"

/* Sets `is_solved` in each section where a bounded reference search can show it. */
void perfection_find(const char *games_path, Tally *tally);
