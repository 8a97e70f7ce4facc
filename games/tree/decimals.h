/* Leaves such as 0.5 and -1.25. Engines search integers, so a tree's values count in units of its
 * last decimal: these two are 50 and -125, at a scale of 2. Rules and states are the tree game's.
 */
#pragma once

#include "games/types.h"

typedef struct {
    char text[32];
} Decimal;

/* With no trailing zeros beyond `least_decimals`. */
Decimal decimal_text(Score value, int scale, int least_decimals);

/* Decimals, infinite leaves and scripts are refused until this is called, by a command that will
 * show values unscaled. Unless `branching` is 0, a flat list holds the leaves of a uniform tree. */
void tree_take_lessons(Rules *rules, int branching);

/* The Score that stands for 1. */
double tree_score_unit(const State *state);

/* A value of that state's tree. A mean gets up to `more_decimals` beyond the leaves'. */
Decimal tree_value_text(const State *state, Score value, int least_decimals, int more_decimals);

/* How many a leaf was typed with. */
int tree_leaf_decimals(const State *leaf);

/* A value for MAX, as the first leaf that has it was typed. `root` is the whole tree's. */
Decimal tree_value_as_typed(const State *root, Score value);
