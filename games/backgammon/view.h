/* The backgammon board, with X's home at the bottom right. Each side's numbers are beside it. */
#pragma once

#include "games/info.h"

void backgammon_view(const Rules *rules, const State *state, struct BoardView *view);
void backgammon_touch(const Rules *rules, const State *state, Move move,
                      struct TouchedCells *touched);
