#include "games/tree/leaves.h"

#include <stdlib.h>

#include "base/text.h"
#include "games/tree/decimals.h"
#include "games/tree/python.h"

static const int64_t POWERS_OF_TEN[MAX_TREE_DECIMALS + 1] = {
    1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000};

/* Appends digits to `size`, which stops growing once it is past the limit, and counts them. */
static int64_t take_digits(const char **text, int64_t *size) {
    const char *start = *text;
    for (; is_digit(**text); ++*text)
        if (*size <= MAX_TREE_LEAF) *size = 10 * *size + (**text - '0');
    return *text - start;
}

/* False if some leaf so far no longer fits once all are scaled alike. */
static bool widen_scale(Leaves *leaves, int64_t size, int decimals) {
    if (decimals > leaves->scale) {
        leaves->largest *= POWERS_OF_TEN[decimals - leaves->scale];
        leaves->scale = decimals;
    }
    if (size <= MAX_TREE_LEAF) size *= POWERS_OF_TEN[leaves->scale - decimals];
    if (size > leaves->largest) leaves->largest = size;
    return leaves->largest <= MAX_TREE_LEAF;
}

static bool names_infinity(Span word) {
    return span_is(word, "inf") || span_is(word, "infinity") || span_is(word, "\u221e");
}

/* Steps over inf, math.inf, float('-inf') and their like, and gives the sign; or 0. */
static int take_infinity(const char **text) {
    Span word = python_name(*text);
    if (!word.length) return 0;
    if ((*text)[word.length] == '.') word = python_name(*text + word.length + 1);
    const char *end = word.start + word.length;
    int sign = 1;
    if (span_is(word, "float") && *end == '(') {
        const char *string = python_skip_blanks(end + 1);
        end = python_skip_blanks(python_skip_token(string));
        if (!python_is_quote(*string) || *end++ != ')') return 0;
        word = python_string(string);
        if (*word.start == '-') sign = -1;
        if (*word.start == '-' || *word.start == '+') {
            word.start++;
            word.length--;
        }
    }
    if (!names_infinity(word)) return 0;
    *text = end;
    return sign;
}

static bool read_number(Leaves *leaves, const char **text, TreeNode *leaf, Error *error) {
    int64_t size = 0, decimals = 0;
    take_digits(text, &size);
    if (**text == '.') {
        if (leaves->only_whole)
            return error_set(
                error, "leaves must be whole numbers here; only 'plymeter tree' takes decimals");
        ++*text;
        decimals = take_digits(text, &size);
    }
    if (decimals > MAX_TREE_DECIMALS)
        return error_set(error, "a leaf may have at most %d decimals", MAX_TREE_DECIMALS);
    if (!widen_scale(leaves, size, (int)decimals)) {
        const Decimal most = decimal_text(MAX_TREE_LEAF, leaves->scale, leaves->scale);
        return error_set(error, "leaves must lie between -%s and %s%s", most.text, most.text,
                         leaves->scale ? " in a tree with that many decimals" : "");
    }
    *leaf = (TreeNode){.value = (int32_t)size, .decimals = (uint8_t)decimals};
    return true;
}

bool leaves_read(Leaves *leaves, const char **text, TreeNode *leaf, Error *error) {
    const char *place = *text;
    *text += *place == '-' || *place == '+';
    const int infinity = take_infinity(text);
    if (infinity && leaves->only_whole)
        return error_set(error,
                         "leaves must be finite here; only 'plymeter tree' takes infinite ones");
    if (infinity) {
        *leaf = (TreeNode){.value = infinity * TREE_INFINITE};
    } else if (!is_digit((*text)[**text == '.'])) {
        const Span name = python_name(place);
        return error_set(error, "expected a number or '[', not '%.*s'",
                         name.length ? span_shown(name) : text_character_length(place), place);
    } else if (!read_number(leaves, text, leaf, error)) {
        return false;
    }
    if (*place == '-') leaf->value = -leaf->value;
    return true;
}

/* One pass is enough for the means, since children come before their parent. */
void leaves_rescale(const Leaves *leaves, Tree *tree) {
    for (uint32_t i = 0; leaves->scale && i < tree->count; i++) {
        TreeNode *node = &tree->nodes[i];
        if (node->child_count)
            node->value = tree_mean(tree->nodes + node->first_child, node->child_count);
        else if (abs(node->value) != TREE_INFINITE)
            node->value *= (int32_t)POWERS_OF_TEN[leaves->scale - node->decimals];
        node->scale = (uint8_t)leaves->scale;
    }
}
