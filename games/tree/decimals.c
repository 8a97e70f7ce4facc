#include "games/tree/decimals.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/tree.h"

static Decimal digits_of(long long value, int scale, int least_decimals) {
    long long size = llabs(value), unit = 1;
    for (; scale > least_decimals && size % 10 == 0; scale--)
        size /= 10;
    for (int i = 0; i < scale; i++)
        unit *= 10;

    Decimal decimal;
    char *end = decimal.text + snprintf(decimal.text, sizeof decimal.text, "%s%d",
                                        value < 0 ? "-" : "", (int)(size / unit));
    if (scale) *end++ = '.';
    for (unit /= 10; unit; unit /= 10)
        *end++ = (char)('0' + size / unit % 10);
    *end = '\0';
    return decimal;
}

Decimal decimal_text(Score value, int scale, int least_decimals) {
    if (abs(value) == TREE_INFINITE) return value < 0 ? (Decimal){"-inf"} : (Decimal){"inf"};
    return digits_of(value, scale, least_decimals);
}

void tree_take_lessons(Rules *rules, int branching) {
    rules->syntax = (TreeSyntax){true, branching};
}

double tree_score_unit(const State *state) {
    return pow(10, tree_node(state)->scale) * (tree_odds(state) ? tree_odds(state)->factor : 1);
}

Decimal tree_value_text(const State *state, Score value, int least_decimals, int more_decimals) {
    const int scale = tree_node(state)->scale;
    if (!tree_odds(state)) return decimal_text(value, scale, least_decimals);
    const long long digits = llround(value * pow(10, more_decimals) / tree_odds(state)->factor);
    return digits_of(digits, scale + more_decimals, least_decimals);
}

int tree_leaf_decimals(const State *leaf) { return tree_node(leaf)->decimals; }

Decimal tree_value_as_typed(const State *root, Score value) {
    enum { MEAN_DECIMALS = 6 };
    const int scale = tree_node(root)->scale;
    for (const TreeNode *node = root->nodes; scale && node <= tree_node(root); node++)
        if (!node->child_count && node->value == value)
            return tree_value_text(root, value, node->decimals, 0);
    return tree_value_text(root, value, 0, MEAN_DECIMALS);
}
