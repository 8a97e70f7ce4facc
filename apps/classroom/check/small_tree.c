#include "apps/classroom/check/small_tree.h"

#include <math.h>
#include <stdlib.h>

#include "base/compiler.h"
#include "base/draft.h"
#include "harness/model/key_set.h"

enum { SMALL_TREE_LEAF = 99, MARK_OPEN, MARK_CLOSE };

static bool mark_is_leaf(int mark) { return mark < MARK_OPEN; }

/* What a mark adds to the number of open brackets. */
static int nesting_change(int mark) {
    if (mark == MARK_OPEN) return 1;
    return mark == MARK_CLOSE ? -1 : 0;
}

typedef struct {
    int depth, most_children;
    bool is_full; /* every inner node has the most */
    bool has_early_leaves, has_only_children;
    int lowest, highest;
} Recipe;

static int count_children(const Recipe *recipe, bool is_odd_one, Random *random) {
    if (recipe->is_full) return recipe->most_children;
    if (is_odd_one) return 1;
    return 2 + random_below(random, recipe->most_children - 1);
}

static void add_node(SmallTree *tree, const Recipe *recipe, int level, Random *random) {
    const bool is_odd_one = recipe->has_only_children && random_below(random, 5) == 0;
    const bool may_end_early =
        level && level < recipe->depth && is_odd_one && recipe->has_early_leaves;
    const bool ends_early = may_end_early && random_below(random, 2);
    if (level == recipe->depth || ends_early) {
        const int value =
            recipe->lowest + random_below(random, recipe->highest - recipe->lowest + 1);
        tree->marks[tree->length++] = (int16_t)value;
        return;
    }
    tree->marks[tree->length++] = MARK_OPEN;
    const int children = count_children(recipe, is_odd_one, random);
    for (int i = 0; i < children; i++)
        add_node(tree, recipe, level + 1, random);
    tree->marks[tree->length++] = MARK_CLOSE;
}

/* The largest tree has 4^4, 3^5 or 2^8 leaves. */
static Recipe recipe_for(const TreeShape *shape, int depth) {
    enum { MOST_LEAVES = 256 };
    if (shape->depth) depth = shape->depth;
    if (shape->is_even) depth = depth < 3 ? 2 : 4;
    while (pow(shape->branching, depth) > MOST_LEAVES)
        depth--;
    if (shape->branching)
        return (Recipe){.depth = depth, .most_children = shape->branching, .is_full = true};
    if (depth < 5) return (Recipe){.depth = depth, .most_children = 4};
    return (Recipe){.depth = depth, .most_children = depth == 5 ? 3 : 2};
}

SmallTree small_tree_random(Random *random, const TreeShape *shape, int number, int count) {
    /* Narrow ranges make the ties and near misses on which most slips show. */
    static const int RANGES[][2] = {{-2, 2}, {-9, 9},  {0, 3},
                                    {-4, 4}, {-5, -1}, {-SMALL_TREE_LEAF, SMALL_TREE_LEAF}};
    static const int DEPTHS[] = {1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5};
    const int *range = RANGES[number % LENGTH(RANGES)];
    const int depth = DEPTHS[(LENGTH(DEPTHS) * (number + 1) - 1) / count];
    Recipe recipe = recipe_for(shape, depth);
    recipe.has_only_children = random_below(random, 3) == 0;
    recipe.has_early_leaves = recipe.has_only_children && !shape->is_level;
    recipe.lowest = range[0];
    recipe.highest = range[1];
    SmallTree tree = {0};
    add_node(&tree, &recipe, 0, random);
    return tree;
}

/* The place after a node's last mark. */
static int end_of(const SmallTree *tree, int node) {
    int open = 0;
    do {
        open += nesting_change(tree->marks[node]);
        node++;
    } while (open);
    return node;
}

static int children_of(const SmallTree *tree, int node) {
    int count = 0;
    for (int child = node + 1; tree->marks[child] != MARK_CLOSE; child = end_of(tree, child))
        count++;
    return count;
}

bool small_tree_fits(const SmallTree *tree, const TreeShape *shape) {
    int depth = shape->depth;
    int open = 0;
    for (int node = 0; node < tree->length; node++) {
        const int mark = tree->marks[node];
        if (mark == MARK_OPEN && shape->branching && children_of(tree, node) != shape->branching)
            return false;
        open += nesting_change(mark);
        if (!mark_is_leaf(mark) || !shape->is_level) continue;
        if (!depth) depth = open;
        if (open != depth) return false;
    }
    return !shape->is_even || depth % 2 == 0;
}

char *small_tree_literal(const SmallTree *tree) {
    Draft text;
    FILE *out = draft_begin(&text);
    for (int i = 0; i < tree->length; i++) {
        const int mark = tree->marks[i];
        if (i && mark != MARK_CLOSE && tree->marks[i - 1] != MARK_OPEN) fputc(',', out);
        if (mark_is_leaf(mark))
            fprintf(out, "%d", mark);
        else
            fputc(mark == MARK_OPEN ? '[' : ']', out);
    }
    return draft_take(&text);
}

typedef struct {
    SmallTree *tree;
    ShowsFault *shows_fault;
    void *context;
    KeySet tried; /* each try may start a program */
} Shrinker;

static bool try_tree(Shrinker *shrinker, const SmallTree *candidate) {
    const size_t size = (size_t)candidate->length * sizeof *candidate->marks;
    const bool is_new = key_set_add(&shrinker->tried, hash_bytes(candidate->marks, size));
    if (!is_new) return false;
    if (!shrinker->shows_fault(shrinker->context, candidate)) return false;
    *shrinker->tree = *candidate;
    return true;
}

static void append(SmallTree *to, const SmallTree *from, int start, int end) {
    for (int i = start; i < end; i++)
        to->marks[to->length++] = from->marks[i];
}

/* Replaces the node with the marks from `start` to `end`. */
static bool try_replacing(Shrinker *shrinker, int node, int start, int end) {
    const SmallTree *tree = shrinker->tree;
    SmallTree candidate = {0};
    append(&candidate, tree, 0, node);
    append(&candidate, tree, start, end);
    append(&candidate, tree, end_of(tree, node), tree->length);
    return try_tree(shrinker, &candidate);
}

static bool try_removing(Shrinker *shrinker, int node) {
    const SmallTree *tree = shrinker->tree;
    const bool is_only_child =
        tree->marks[node - 1] == MARK_OPEN && tree->marks[end_of(tree, node)] == MARK_CLOSE;
    return !is_only_child && try_replacing(shrinker, node, 0, 0);
}

/* Level by level, since a removal near the root saves the most tries. */
static bool remove_nodes(Shrinker *shrinker) {
    const SmallTree *tree = shrinker->tree;
    const int length = tree->length;
    int deepest = 1;
    for (int level = 1; level <= deepest; level++) {
        int node = 0;
        int open = 0;
        while (node < tree->length) {
            const int mark = tree->marks[node];
            /* After a removal, the next mark has moved up to this place. */
            if (open == level && mark != MARK_CLOSE && try_removing(shrinker, node)) continue;
            open += nesting_change(mark);
            if (open > deepest) deepest = open;
            node++;
        }
    }
    return tree->length < length;
}

/* Replaces a node with one below it. The root must stay a list. */
static bool lift_a_node(Shrinker *shrinker) {
    const SmallTree *tree = shrinker->tree;
    for (int node = 0; node < tree->length; node++) {
        if (tree->marks[node] != MARK_OPEN) continue;
        const int end = end_of(tree, node);
        for (int below = node + 1; below < end; below++) {
            const int mark = tree->marks[below];
            const bool can_replace = mark == MARK_OPEN || (node && mark_is_leaf(mark));
            if (!can_replace) continue;
            if (try_replacing(shrinker, node, below, end_of(tree, below))) return true;
        }
    }
    return false;
}

/* Values from the plainest on: 0, 1, -1, 2, -2, ... */
static int plainness(int value) { return 2 * abs(value) - (value > 0); }
static int16_t value_at(int place) { return (int16_t)(place % 2 ? (place + 1) / 2 : -place / 2); }

static int total_plainness(const SmallTree *tree) {
    int total = 0;
    for (int i = 0; i < tree->length; i++)
        if (mark_is_leaf(tree->marks[i])) total += plainness(tree->marks[i]);
    return total;
}

/* Renumbers the leaves by steps of one in the same order, with `zero` becoming 0. */
static bool try_ranks(Shrinker *shrinker, int zero) {
    const SmallTree *tree = shrinker->tree;
    int rank_of[2 * SMALL_TREE_LEAF + 1] = {0};
    int *rank = rank_of + SMALL_TREE_LEAF; /* indexed by a leaf's value, which may be negative */
    rank[zero] = 1;
    for (int i = 0; i < tree->length; i++)
        if (mark_is_leaf(tree->marks[i])) rank[tree->marks[i]] = 1;
    for (int i = 1; i < LENGTH(rank_of); i++)
        rank_of[i] += rank_of[i - 1];

    SmallTree candidate = *tree;
    for (int i = 0; i < tree->length; i++)
        if (mark_is_leaf(tree->marks[i]))
            candidate.marks[i] = (int16_t)(rank[tree->marks[i]] - rank[zero]);
    return total_plainness(&candidate) < total_plainness(tree) && try_tree(shrinker, &candidate);
}

static bool renumber_leaves(Shrinker *shrinker) {
    const SmallTree *tree = shrinker->tree;
    for (int i = 0; i < tree->length; i++)
        if (mark_is_leaf(tree->marks[i]) && try_ranks(shrinker, tree->marks[i])) return true;
    return try_ranks(shrinker, 0);
}

static bool simplify_a_leaf(Shrinker *shrinker) {
    const SmallTree *tree = shrinker->tree;
    for (int i = 0; i < tree->length; i++) {
        if (!mark_is_leaf(tree->marks[i])) continue;
        SmallTree candidate = *tree;
        for (int place = 0; place < plainness(tree->marks[i]); place++) {
            candidate.marks[i] = value_at(place);
            if (try_tree(shrinker, &candidate)) return true;
        }
    }
    return false;
}

void small_tree_shrink(SmallTree *tree, ShowsFault *shows_fault, void *context) {
    Shrinker shrinker = {.tree = tree, .shows_fault = shows_fault, .context = context};
    /* After any change, start again with the steps that save the most. */
    for (;;) {
        if (remove_nodes(&shrinker)) continue;
        if (lift_a_node(&shrinker)) continue;
        if (renumber_leaves(&shrinker)) continue;
        if (!simplify_a_leaf(&shrinker)) break;
    }
    key_set_free(&shrinker.tried);
}
