/* Random endings of a real game, to be solved by hand. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "base/random.h"

/* The position `plies` before the end of a random game. The caller frees it. */
char *ending_random(const Variant *variant, int plies, Random *random);

/* Of minimax's trace: every line ends the game, there is a choice, it fits a page, and no tie is
 * broken by a game's length, which a sheet does not show. */
bool ending_suits_sheet(const Trace *minimax);
