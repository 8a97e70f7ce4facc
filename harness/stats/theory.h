/* The size of a search in a tree where every node has `branching` children. */
#pragma once

typedef enum {
    TREE_FULL,    /* no pruning: b^d */
    TREE_MINIMAL, /* alpha-beta with the best move always first (Knuth and Moore, 1975) */
    TREE_RANDOM,  /* what alpha-beta expects with independent leaves that never tie; whole b only */
} TreeKind;

double theory_leaves(TreeKind kind, double branching, int depth);

/* The full or minimal tree where the branching differs from ply to ply, from the product of each
 * player's numbers of moves along a line. */
double theory_leaves_of_choices(TreeKind kind, double first_player, double second_player);
