/* Positions from any stage of a game, for checks. */
#pragma once

#include "harness/model/position.h"

/* The game's start or a random sample, then up to `most_plies` random moves. It is unfinished,
 * unless the start is finished. */
Position random_position(const Variant *variant, Random *random, int most_plies);
