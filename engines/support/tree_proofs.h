/* MCTS-Solver: marking the nodes of a Monte Carlo tree whose outcome is certain. */
#pragma once

#include "engines/support/search_tree.h"

/* Marks the node at this ply of the path. `score` is its mover's, and is reached in `plies`. */
static inline void tree_prove(SearchTree *tree, int ply, Score score, int plies) {
    const int sign = score_sign(score);
    if (!tree_option(tree, OPTION_SOLVER) || GAME_SCORING == SCORING_RAW) return;
    tree->path[ply]->outcome = (uint8_t)(DRAWN + (turn_passed_to(tree, ply) ? -sign : sign));
    tree->path[ply]->plies = (uint16_t)plies;
}

/* One move that wins proves a node, and so do all its moves together. A chance node is proved
 * when all its rolls end alike. */
static inline void prove_by_children(SearchTree *tree, int ply) {
    const Node *node = tree->path[ply];
    const Node *best = best_child(tree, node);
    if (best->outcome != WON || is_chance(node)) {
        for (int i = 0; i < node->child_count; i++) {
            const Outcome outcome = children_of(tree, node)[i].outcome;
            if (outcome == UNPROVED || (is_chance(node) && outcome != best->outcome)) return;
        }
    }
    tree_prove(tree, ply, best->outcome - DRAWN, best->plies + 1);
}
