/* A tree in memory: one array, in which a node's children lie side by side. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    int32_t value; /* for MAX: a leaf's own, or else the mean of the children's */
    int32_t child_count;
    uint32_t first_child;
} TreeNode;

typedef struct {
    TreeNode *nodes; /* the root is the last */
    uint32_t count;
} Tree;

/* Reads nested lists as Python writes them, and steps `text` past them. The caller frees
 * tree->nodes, also after an error. */
bool tree_read(const char **text, Tree *tree, Error *error);

/* Past white space and # comments. */
const char *tree_skip_blanks(const char *text);
