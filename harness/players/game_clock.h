/* A player's time for a whole game, and how a built-in engine spends it. */
#pragma once

#include "base/error.h"

/* In seconds. A zeroed GameClock is no clock. */
typedef struct {
    double left, increment;
    double period;                 /* is granted again after every `period_moves` */
    int period_moves, moves_to_go; /* 0 if no further period will come */
} GameClock;

/* [MOVES/]TIME[+INCREMENT], as in 10+0.1, 1min+500ms or 40/1:30. `what` names it in errors. */
bool game_clock_parse(const char *what, const char *text, GameClock *clock, Error *error);

/* After a move that took so long. */
void game_clock_charge(GameClock *clock, double seconds);

/* The time to spend on the next move. */
double game_clock_allowance(GameClock clock);
