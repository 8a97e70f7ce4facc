/* A search whose time is set against other engines' on the same position. */
#pragma once

#include "harness/model/release.h"
#include "harness/players/player.h"

/* Two engines that do the same work may still differ by this factor, by where their code and their
 * memory lie. Intervals of times allow for it. */
static const double TIMING_ALLOWANCE = 1.05;

/* Searches that are shorter, on average, are too short to be quoted. Before release 1.2 each was
 * timed only once, and whichever engine came second gained by the first. */
static inline double shortest_quoted_seconds(Release release) {
    return release < RELEASE_1_2 ? 1e-3 : 50e-6;
}

/* It searches from a clean table, and measures the wait for a processor too. */
Decision timed_search(Player *player, const Position *position, Turn turn);
