/* The serial searches that parallel engines run below their split. Sharing the compiled code
 * keeps a comparison of the two about the threads alone. */
#pragma once

#include "engines/support/node.h"

/* Each gives the score of one move, as visit_child and search_child do. */

#define minimax_move GAME_SYMBOL(minimax_move)
Score minimax_move(Search *s, const State *state, Move move, int depth);

#define ordered_move GAME_SYMBOL(ordered_move)
Score ordered_move(Search *s, const State *state, Move move, int depth, Score alpha, Score beta);
