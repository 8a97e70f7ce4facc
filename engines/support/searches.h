/* The searches that other engines build on. Sharing the compiled code keeps a comparison
 * of two engines about their difference alone. */
#pragma once

#include "engines/support/root.h"

/* Each gives the score of one move, as visit_child and search_child do. */

#define minimax_move GAME_SYMBOL(minimax_move)
Score minimax_move(Search *s, const State *state, Move move, int depth);

#define ordered_move GAME_SYMBOL(ordered_move)
Score ordered_move(Search *s, const State *state, Move move, int depth, Score alpha, Score beta);

#define tt_move GAME_SYMBOL(tt_move)
Score tt_move(Search *s, const State *state, Move move, int depth, Score alpha, Score beta);

/* `pvs` below a node; on a root whose moves are in order; and whole, with a Workspace. */

#define pvs GAME_SYMBOL(pvs)
WindowSearch pvs;

#define pvs_root GAME_SYMBOL(pvs_root)
void pvs_root(Search *s, Root *root);

#define pvs_search GAME_SYMBOL(pvs_search)
SearchResult pvs_search(const SearchRequest *request);

/* The same on the Workspace's threads. */
#define ybwc_search GAME_SYMBOL(ybwc_search)
SearchResult ybwc_search(const SearchRequest *request);
