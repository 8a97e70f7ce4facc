/* Turns whose time counts: how long the player waited for a processor, and whether that says that
 * the machine is busy. */
#pragma once

#include "harness/players/player.h"

/* As player_think, but a built-in engine's wait is measured too, if the turn has a time. */
Decision waits_think(Player *player, const Position *position, Turn turn);

/* The same with any turn. */
Decision waits_measure(Player *player, const Position *position, Turn turn);

/* Sums over timed turns. A zeroed Waits has seen none. */
typedef struct {
    double seconds, waited;
} Waits;

void waits_add(Waits *waits, const Decision *decision);

/* One turn outside a game, where a forfeit is an error. Another program may take `timeout` beyond
 * its time. */
bool waits_ask(Waits *waits, Player *player, const Position *position, Turn turn, double timeout,
               Decision *decision, Error *error);

/* A line if the machine was busy; else empty. */
const char *waits_warning(const Waits *waits);
