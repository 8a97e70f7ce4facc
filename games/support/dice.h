/* What the notation and the boards of games with dice share. Their sides are X and O. */
#pragma once

#include "games/support/views.h"

/* Steps over X or O, if one is there. X is 0, and the default. */
uint8_t dice_take_mover(const char **text);

/* Steps over a roll of `count` dice, such as 4, 31 or 3-1, and gives them with the highest first.
 * They are 0 if no number is there. */
bool dice_take_roll(const char **text, int count, int *dice, Error *error);

/* A disc that shows a number from 1 to 15. Without colours it shows its letter, if it has one. */
Piece dice_numbered(int number, Colour colour, char letter);

/* Adds a cell for each die, from (x, y) to the right, and says in the caption whose they are. A die
 * of 0 is not rolled yet. */
void dice_add_to_view(BoardView *view, int x, int y, const int *dice, int count, int mover);
