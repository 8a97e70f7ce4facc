/* MCTS-Solver: marking the nodes of a Monte Carlo tree whose outcome is certain. */
#pragma once

#include "engines/support/search_tree.h"

/* Marks the node at this ply of the path. `score` is its mover's, and is reached in `plies`. */
static inline void tree_prove(SearchTree *tree, int ply, Score score, int plies) {
    const int sign = score_sign(score);
    if (!tree_option(tree, OPTION_SOLVER) || GAME_SCORING == SCORING_RAW) return;
    Node *node = tree->path[ply];
    SHARED_PUBLISH(node->plies, (uint8_t)score_min(plies, UINT8_MAX));
    SHARED_PUBLISH(node->outcome, (uint8_t)(DRAWN + (turn_passed_to(tree, ply) ? -sign : sign)));
}

/* One move that wins proves a node, and so do all its moves together. A chance node is proved
 * when all its rolls end alike. Each child is read once, since another thread may be proving it. */
static inline void prove_by_children(SearchTree *tree, int ply) {
    const Node *node = tree->path[ply];
    const Node *children = children_of(tree, node);
    Node best = node_seen(children);
    unsigned outcomes = 1U << best.outcome;
    for (int i = 1; i < node->child_count; i++) {
        const Node child = node_seen(&children[i]);
        outcomes |= 1U << child.outcome;
        if (merit_of(&child) > merit_of(&best)) best = child;
    }
    const bool are_all_proved = !(outcomes & 1U << UNPROVED);
    const bool is_proved = is_chance(node) ? are_all_proved && outcomes == 1U << best.outcome
                                           : are_all_proved || best.outcome == WON;
    if (is_proved) tree_prove(tree, ply, best.outcome - DRAWN, best.plies + 1);
}
