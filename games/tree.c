/* The tree game's options and notation: a position is nested lists or dictionaries, then optionally
 * `max` or `min` for who moves at the root. */
#include "games/tree.h"

#include "base/text.h"
#include "games/support/notation.h"
#include "games/tree/decimals.h"
#include "games/tree/odds.h"
#include "games/tree/python.h"

enum { MIN, CHANCE };
static const Option OPTIONS[] = {
    [MIN] = {"min", 0, 0, 1, "MIN moves at the root", NULL},
    [CHANCE] = {"chance", 0, 0, 1, "samples have chance nodes, as any written tree may", NULL},
    {0}};

static bool configure(Rules *rules, const int64_t *options, Error *error UNUSED) {
    rules->min_starts = options[MIN];
    rules->samples_chance = options[CHANCE];
    return true;
}

static GameDefaults defaults(const Rules *rules UNUSED) {
    return (GameDefaults){.opening_plies = 1, .sample_plies = 0, .growth_depth = 6};
}

static bool parse(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    if (!*text) text = "[[[3,5],[6,9]],[[1,2],[0,-1]]]";
    Tree *tree = tree_read(&text, rules->syntax, error);
    parsed->storage = tree;
    if (!tree) return false;

    const bool min_moves =
        text_take_word(&text, "min") || (!text_take_word(&text, "max") && rules->min_starts);
    uint64_t hash = hash_bytes(tree->nodes, tree->count * sizeof *tree->nodes);
    if (tree->odds)
        hash ^= hash_bytes(tree->odds->weights, tree->count * sizeof *tree->odds->weights);
    *parsed->state = (State){tree->nodes, hash, tree->count - 1, min_moves};
    parsed->rest = python_skip_blanks(text);
    return true;
}

static void print_node(const State *root, const TreeNode *node, FILE *out) {
    if (!node->child_count) {
        fputs(tree_value_text(root, node->value, node->decimals, 0).text, out);
        return;
    }
    if (node->is_chance) fputs("chance(", out);
    for (int32_t i = 0; i < node->child_count; i++) {
        fputc(i ? ',' : '[', out);
        print_node(root, root->nodes + node->first_child + i, out);
    }
    fputc(']', out);
    if (!node->is_chance) return;
    odds_print_weights(tree_odds(root)->weights + node->first_child, node->child_count, out);
    fputc(')', out);
}

static void print(const Rules *rules, const State *state, FILE *out) {
    print_node(state, tree_node(state), out);
    if (state->mover != rules->min_starts) fputs(state->mover ? " min" : " max", out);
}

/* Two to four children a node and six levels, with a few leaves on the way. With chance, one node
 * in three below the root is a chance node. */
static void print_random_node(const Rules *rules, Random *random, int level, FILE *out) {
    if (level == 6 || (level > 1 && random_below(random, 8) == 0)) {
        fprintf(out, "%d", random_below(random, 41) - 20);
        return;
    }
    const bool is_chance = rules->samples_chance && level && random_below(random, 3) == 0;
    const int children = 2 + random_below(random, 3);
    if (is_chance) fputs("chance(", out);
    for (int i = 0; i < children; i++) {
        fputc(i ? ',' : '[', out);
        print_random_node(rules, random, level + 1, out);
    }
    fputc(']', out);
    if (!is_chance) return;
    for (int i = 0; i < children; i++)
        fprintf(out, "%s%d", i ? "," : ",[", 1 + random_below(random, 3));
    fputs("])", out);
}

static void print_sample(const Rules *rules, Random *random, FILE *out) {
    print_random_node(rules, random, 0, out);
}

const GameInfo GAME_INFO = {
    .name = "tree",
    .summary = "A tree written out as nested lists",
    .notation = "position [[3,5],[6,9]], move 0 (the first child)",
    .options = OPTIONS,
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .name_move = name_by_number,
    .score = score_as_is,
    .score_unit = tree_score_unit,
    .print_sample = print_sample,
};
