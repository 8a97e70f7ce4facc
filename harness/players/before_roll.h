/* The value of a position that awaits a roll. Engines are only ever asked for a move, so each roll
 * is searched by itself, with its part of the limits. */
#pragma once

#include "harness/players/player.h"

typedef Decision Thinker(Player *player, const Position *position, Turn turn);

/* The decision has no move. `think` is given the position after each roll. */
Decision think_before_roll(Player *player, const Position *position, Turn turn, Thinker *think);
