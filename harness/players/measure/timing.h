/* How far a search's measured time can be trusted. */
#pragma once

#include "harness/model/release.h"

/* Two engines that do the same work may still differ by this factor, by where their code and their
 * memory lie. Intervals of times allow for it. */
static const double TIMING_ALLOWANCE = 1.05;

/* Searches that are shorter, on average, are too short to be quoted. Before release 1.2 each was
 * timed only once, and whichever engine came second gained by the first. */
static inline double shortest_quoted_seconds(Release release) {
    return release < RELEASE_1_2 ? 1e-3 : 50e-6;
}
