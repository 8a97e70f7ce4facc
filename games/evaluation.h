/* What an evaluation in a file of its own includes. The file defines
 *
 *     static double evaluate(const Rules *rules, const State *state, const double *parameters);
 *
 * which gives any finite number for the player to move, in a position that is not over. It is
 * compiled with the game, so it may use whatever games/NAME.h defines. It may list parameters:
 *
 *     static const Option OPTIONS[] = {PARAMETER("centre", 3, "a stone in the middle"), {0}};
 */
#pragma once

#include "games/game.h"

#define PARAMETER(name, fallback, help)                                                            \
    DECIMAL_OPTION(name, fallback, -OPTION_LARGEST_DECIMAL, OPTION_LARGEST_DECIMAL, help)
