/* A search whose time is set against other engines' on the same position. */
#pragma once

#include "harness/players/player.h"

/* It searches from a clean table, and measures the wait for a processor too. */
Decision timed_search(Player *player, const Position *position, Turn turn);
