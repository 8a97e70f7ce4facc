/* A tree in memory: one array, in which a node's children lie side by side. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/limits.h"

enum { TREE_INFINITE = MAX_TREE_LEAF + 1 }; /* an infinite leaf, at any scale */

typedef struct {
    int32_t value; /* for MAX: a leaf's own, or else the mean of the children's */
    int16_t child_count;
    union {
        uint8_t decimals; /* of a leaf, as typed */
        bool is_chance;   /* of any other node */
    };
    uint8_t scale; /* the most decimals in the tree: `value` counts in units of the last */
    uint32_t first_child;
} TreeNode;

static inline bool tree_is_chance(const TreeNode *node) {
    return node->child_count && node->is_chance;
}

/* What a tree with chance nodes has besides. Its values are multiplied by `factor`, which keeps its
 * means whole numbers, or at least precise. */
typedef struct {
    int32_t factor;
    int32_t lowest, highest; /* of the leaves */
    int32_t weights[];       /* by node, for the children of chance nodes */
} TreeOdds;

static inline int32_t tree_mean(const TreeNode *children, int count) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += children[i].value;
    return (int32_t)(sum / count);
}

typedef struct {
    uint32_t node;
    char text[MAX_NAME_BYTES + 1];
} TreeName;

typedef struct {
    char variable[MAX_NAME_BYTES + 1];
    uint32_t count;
    TreeName items[]; /* in the order of their nodes */
} TreeNames;

/* All of a tree, in one allocation. */
typedef struct {
    TreeOdds *odds; /* after the names; NULL without chance nodes */
    uint32_t count;
    TreeNode nodes[]; /* the root is the last, and its TreeNames follow it */
} Tree;

static inline const Tree *tree_block(const TreeNode *nodes) {
    return (const Tree *)(const void *)((const char *)nodes - offsetof(Tree, nodes));
}

typedef struct {
    bool is_lesson; /* leaves may be decimal or infinite, and other statements are skipped */
    int branching;  /* unless 0, a flat list holds the leaves of a tree with so many children a node
                     */
} TreeSyntax;

/* Reads a tree as Python writes it, and steps `text` past it. The caller frees it. NULL after an
 * error. */
Tree *tree_read(const char **text, TreeSyntax syntax, Error *error);
