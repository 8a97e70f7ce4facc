/* Random small trees, and making one that shows a fault as small and as plain as it can be. */
#pragma once

#include <stdbool.h>

#include "base/random.h"

enum { SMALL_TREE_MARKS = 1024 };

/* The marks of its literal, which make it easy to cut up. A node is known by the place of its first
 * mark. The root, at 0, is always a list. */
typedef struct {
    int length;
    int16_t marks[SMALL_TREE_MARKS]; /* brackets, and the values of leaves */
} SmallTree;

/* Which trees a search is written for. A zeroed TreeShape has all. */
typedef struct {
    int branching; /* of every inner node; 0 for any */
    bool is_level; /* all leaves are at one depth */
    int depth;     /* that one; 0 for any */
    bool is_even;  /* that depth is */
} TreeShape;

bool small_tree_fits(const SmallTree *tree, const TreeShape *shape);

/* Tree `number` of `count`. They grow, so that a fault is first met on a small one. */
SmallTree small_tree_random(Random *random, const TreeShape *shape, int number, int count);

/* The caller frees it. */
char *small_tree_literal(const SmallTree *tree);

typedef bool ShowsFault(void *context, const SmallTree *tree);

/* Afterwards the fault goes if any node is removed or replaced by one below it, or if any leaf is
 * made plainer. The last tree for which `shows_fault` was true is the result. */
void small_tree_shrink(SmallTree *tree, ShowsFault *shows_fault, void *context);
