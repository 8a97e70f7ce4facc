/* The weights of a tree's chance nodes: reading them, and making the tree's means whole numbers. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "games/tree/node.h"

/* Reads a list of `count` weights, each as 3, 0.25 or 1/6, and steps over it. They become whole
 * numbers in the same proportions. After an error `text` is at its place. */
bool odds_read_weights(const char **text, int count, int32_t *weights, Error *error);

/* As they may follow the children, after a comma; nothing if they are all equal. */
void odds_print_weights(const int32_t *weights, int count, FILE *out);

/* Once the tree has its weights: fills in the rest of its odds, and multiplies its values. */
bool odds_apply(Tree *tree, Error *error);
