/* A small board, as a table in Graphviz's HTML-like labels. */
#pragma once

#include "harness/formats/board/board.h"

/* Coordinates take room, so a tree has them only where they are asked for. */
void dot_print_board(const Board *board, bool has_labels, FILE *out);

/* Text that stays text inside such a label. A newline starts a new line. */
void dot_print_text(const char *text, FILE *out);
