/* Makes a view from the rows of print_board, for a game whose board_kind is BOARD_SQUARES. */
#pragma once

#include "games/view.h"

/* Fills in a zeroed view. The first row gives the width. It stays empty if the rows do not fit. */
void text_grid_read(const char *rows, BoardView *view);
