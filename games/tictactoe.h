/* Tic-tac-toe: three in a row on a board of three by three. */
#pragma once

#include "games/mnk/board.h"

/* In octal, each digit is a row, the top one last. */
#define GAME_STANDARD_RULES                                                                        \
    {                                                                                              \
        .steps = {1, 3, 4, 2}, .line_starts = {0111, 0007, 0001, 0004}, .board = 0777, .width = 3, \
        .height = 3, .k = 3,                                                                       \
    }
