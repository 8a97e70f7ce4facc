/* Moves as SGF writes them: by the letters of their column and row from the top left, as in Go, or
 * by their names, as in Hex. */
#pragma once

#include "harness/formats/sgf_file.h"
#include "harness/model/position.h"

/* A pass is empty. */
MoveName sgf_name_move(const Position *position, Move move);

/* NULL if the game is of this variant, and the sides move in turn; else how it differs. */
const char *sgf_difference(const Variant *variant, const SgfGame *game);

/* True if the players of a game of Hex exchange colours, and the stones stay. */
bool sgf_swaps_sides(const SgfGame *game);

/* The stones that are set up, and then at most `plies` moves. The stones are placed by moves if
 * that can be done: `set_up_plies` counts those. Close the position even if this fails. */
bool sgf_play(const Variant *variant, const SgfGame *game, int plies, Position *position,
              int *set_up_plies, Error *error);
