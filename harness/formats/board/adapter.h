/* Gives a game written for 1.0 what the hooks of GameInfo give a newer one, from its print_board,
 * board_kind and is_in_check. No other file of the harness knows a kind of board. */
#pragma once

#include "games/view.h"
#include "harness/model/variant.h"

/* Fills in a zeroed view. It has no cells if the board can only be shown as text. */
void adapter_view(const Variant *variant, const State *state, BoardView *view);

/* Names only cells that comparing two views would not find. */
void adapter_touch(const Variant *variant, const State *state, Move move, TouchedCells *touched);

void adapter_explain_refusal(const Variant *variant, const State *state, const char *word,
                             Error *error);
