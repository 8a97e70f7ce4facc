/* A board drawn for a terminal. */
#pragma once

#include "harness/formats/board/board.h"

typedef struct {
    bool has_colour;
    bool has_symbols; /* discs and figures in UTF-8; they need colour to tell the sides */
} Look;

/* For the player of `side`. */
void terminal_print_board(const Board *board, int side, Look look, FILE *out);
