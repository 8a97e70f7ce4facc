#include "games/tree/odds.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/chance.h"
#include "games/tree/python.h"

enum { TOO_LARGE = MAX_TREE_LEAF + 1 };

static int64_t common_divisor(int64_t a, int64_t b) { return b ? common_divisor(b, a % b) : a; }

/* Both stop at TOO_LARGE. */
static int64_t product(int64_t a, int64_t b) { return a * b < TOO_LARGE ? a * b : TOO_LARGE; }
static int64_t common_multiple(int64_t a, int64_t b) {
    const int64_t divisor = common_divisor(a, b);
    ASSUME(divisor > 0);
    return product(a / divisor, b);
}

typedef struct {
    int64_t above, below;
} Fraction;

/* Decimals past the eighth, as Python prints for a third, are dropped. */
static bool take_fraction(const char **text, Fraction *fraction) {
    enum { FINEST = 100000000 };
    const char *at = *text;
    if (!is_digit(at[*at == '.'])) return false;
    *fraction = (Fraction){0, 1};
    for (; is_digit(*at); at++)
        fraction->above = product(fraction->above, 10) + (*at - '0');
    for (at += *at == '.'; is_digit(*at); at++)
        if (fraction->below < FINEST)
            *fraction = (Fraction){10 * fraction->above + (*at - '0'), 10 * fraction->below};
    at = python_skip_blanks(at);
    if (*at == '/') {
        int64_t divisor;
        at = python_skip_blanks(at + 1);
        if (!text_take_integer(&at, &divisor) || divisor < 1 || divisor >= TOO_LARGE) return false;
        fraction->below *= divisor;
    }
    if (!fraction->above) return false;
    const int64_t common = common_divisor(fraction->above, fraction->below);
    *fraction = (Fraction){fraction->above / common, fraction->below / common};
    if (fraction->above >= TOO_LARGE || fraction->below >= TOO_LARGE) return false;
    *text = python_skip_blanks(at);
    return true;
}

/* Whole numbers are odds. Anything else is meant to add up to 1, but for rounding. */
static bool make_whole(const Fraction *fractions, int count, int32_t *weights, Error *error) {
    int64_t below = 1, total = 0;
    double sum = 0;
    for (int i = 0; i < count; i++) {
        below = common_multiple(below, fractions[i].below);
        sum += (double)fractions[i].above / (double)fractions[i].below;
    }
    if (below > 1 && fabs(sum - 1) > 0.025)
        return error_set(error, "these chances add up to %g; make that 1, or give whole numbers",
                         sum);
    int64_t common = 0;
    for (int i = 0; i < count; i++) {
        weights[i] = (int32_t)product(fractions[i].above, below / fractions[i].below);
        common = common_divisor(weights[i], common);
        total += weights[i];
    }
    if (below == TOO_LARGE || total > MOST_TOTAL_WEIGHT || !common)
        return error_set(error, "as whole numbers, these weights add up to more than %d",
                         MOST_TOTAL_WEIGHT);
    for (int i = 0; i < count; i++)
        weights[i] /= (int32_t)common;
    return true;
}

bool odds_read_weights(const char **text, int count, int32_t *weights, Error *error) {
    const char *opening = *text;
    const char closing = python_closing(*opening);
    if (!closing) return error_set(error, "expected a list of weights, as in [0.9, 0.1]");
    Fraction fractions[MAX_ROLLS];
    int found = 0;
    for (*text = python_skip_blanks(opening + 1); **text != closing; found++) {
        Fraction fraction;
        if (!take_fraction(text, &fraction))
            return error_set(error, "a weight is a number above 0, such as 3, 0.25 or 1/6");
        if (found < count) fractions[found] = fraction;
        if (**text != ',' && **text != closing)
            return error_set(error, "expected ',' or '%c'", closing);
        *text = python_skip_blanks(*text + (**text == ','));
    }
    const char *end = *text + 1;
    *text = opening;
    if (found != count)
        return error_set(error, "there are %d outcome%s, but %d weight%s", count,
                         text_plural(count), found, text_plural(found));
    if (!make_whole(fractions, count, weights, error)) return false;
    *text = end;
    return true;
}

static int64_t total_of(const int32_t *weights, int count) {
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    return total;
}

void odds_print_weights(const int32_t *weights, int count, FILE *out) {
    const int64_t total = total_of(weights, count);
    if (total == count) return;
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%d/%lld", i ? "," : ",[", weights[i], (long long)total);
    fputc(']', out);
}

/* What the leaves must be multiplied by for every mean to be whole. Children come before their
 * parent. */
static int64_t exact_factor(const Tree *tree) {
    int64_t *factors = memory_zeroed(tree->count, sizeof *factors);
    int64_t factor = 1;
    for (uint32_t i = 0; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[i];
        factor = 1;
        for (int child = 0; child < node->child_count; child++)
            factor = common_multiple(factor, factors[node->first_child + (uint32_t)child]);
        if (tree_is_chance(node))
            factor = product(factor,
                             total_of(tree->odds->weights + node->first_child, node->child_count));
        factors[i] = factor;
        if (factor == TOO_LARGE) break;
    }
    free(factors);
    return factor;
}

static int32_t weighted_mean(const Tree *tree, const TreeNode *node) {
    const int32_t *weights = tree->odds->weights + node->first_child;
    int64_t sum = 0, total = 0;
    for (int i = 0; i < node->child_count; i++) {
        sum += (int64_t)weights[i] * tree->nodes[node->first_child + (uint32_t)i].value;
        total += weights[i];
    }
    return total ? chance_mean(SCORING_RAW, sum, total) : 0;
}

bool odds_apply(Tree *tree, Error *error) {
    enum { LEAST_FACTOR = 10000 }; /* where means are rounded */
    TreeOdds *odds = tree->odds;
    odds->lowest = TREE_INFINITE;
    odds->highest = -TREE_INFINITE;
    for (const TreeNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->child_count) continue;
        odds->lowest = score_min(odds->lowest, node->value);
        odds->highest = score_max(odds->highest, node->value);
    }
    const int32_t largest = score_max(1, score_max(odds->highest, -odds->lowest));
    if (largest == TREE_INFINITE)
        return error_set(error, "an infinite leaf has no mean, so it cannot go with chance nodes");

    const int64_t room = MAX_TREE_LEAF / largest;
    int64_t factor = exact_factor(tree);
    if (factor > room && room < LEAST_FACTOR)
        return error_set(error, "with these chance nodes, a leaf may have at most 5 digits");
    if (factor > room) factor = 1;
    while (10 * factor <= room)
        factor *= 10;

    odds->factor = (int32_t)factor;
    odds->lowest *= odds->factor;
    odds->highest *= odds->factor;
    for (TreeNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (!node->child_count)
            node->value *= odds->factor;
        else if (node->is_chance)
            node->value = weighted_mean(tree, node);
        else
            node->value = tree_mean(tree->nodes + node->first_child, node->child_count);
    }
    return true;
}
