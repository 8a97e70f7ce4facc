/* Starts from random leaves, and changes a few at a time as long as the tree gets no further from
 * the plan. Random trees alone would all but never have very few or very many cuts. */
#include "apps/classroom/lesson/exercise.h"

#include <stdlib.h>

#include "apps/classroom/lesson/ending.h"
#include "base/clock.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/board/board.h"

/* The leaves that the search for one tree may look at, and the changes between fresh starts. */
enum { MOST_EFFORT = 4000000, CHANGES_PER_LEAF = 100 };

/* What a tree costs beside its leaves, counted in leaves. */
enum { EFFORT_PER_TREE = 20 };

typedef struct {
    int count;
    int values[MAX_DRAWN_LEAVES];
    uint64_t chances; /* the seed of the chance nodes' weights */
} Leaves;

enum { IMPOSSIBLE = -1000000 };

/* The most cuts in a subtree, by where its value falls for the side that moves at its root. */
typedef struct {
    int below, inside, above;
} Cuts;

static int larger(int a, int b) { return a > b ? a : b; }
static int sum(int a, int b) { return a < 0 || b < 0 ? IMPOSSIBLE : a + b; }

/* A node's value falls below its window, inside it or above it, and the leaves can be chosen for
 * any of these as long as that side of the window is finite. That decides where cuts can be. */
static Cuts most_cuts(int branching, int depth, bool has_alpha, bool has_beta) {
    if (!depth)
        return (Cuts){
            .below = has_alpha ? 0 : IMPOSSIBLE, .inside = 0, .above = has_beta ? 0 : IMPOSSIBLE};
    /* A child sees the window turned over. Once a move has raised alpha, alpha is finite. */
    const Cuts early = most_cuts(branching, depth - 1, has_beta, has_alpha);
    const Cuts late = most_cuts(branching, depth - 1, has_beta, true);
    Cuts so_far = {.below = 0, .inside = IMPOSSIBLE, .above = IMPOSSIBLE};
    for (int child = 1; child <= branching; child++) {
        const int cut = larger(sum(so_far.below, early.below), sum(so_far.inside, late.below));
        const int first_inside = sum(so_far.below, early.inside);
        const int still_inside = sum(so_far.inside, larger(late.inside, late.above));
        /* After the last child, nothing is left to prune. */
        const int new_cuts = child < branching ? 1 : 0;
        so_far = (Cuts){.below = sum(so_far.below, early.above),
                        .inside = larger(first_inside, still_inside),
                        .above = larger(so_far.above, sum(cut, new_cuts))};
    }
    return so_far;
}

int exercise_most_cuts(int branching, int depth) {
    return most_cuts(branching, depth, false, false).inside;
}

static int count_levels(const ExercisePlan *plan) {
    return plan->has_chance ? 2 * plan->depth - 1 : plan->depth;
}

/* Stops counting once they are too many. */
static int count_leaves(const ExercisePlan *plan) {
    int leaves = 1;
    for (int level = 0; level < count_levels(plan) && leaves <= MAX_DRAWN_LEAVES; level++)
        leaves *= plan->branching;
    return leaves;
}

static bool check_plan(const ExercisePlan *plan, Error *error) {
    if (count_leaves(plan) > MAX_DRAWN_LEAVES)
        return error_set(error,
                         "a tree of branching %d and depth %d has more than %d leaves, too many "
                         "for a sheet; lower --branching or --depth",
                         plan->branching, plan->depth, MAX_DRAWN_LEAVES);
    if (plan->values.low == plan->values.high)
        return error_set(error,
                         "with one value every move ties; give --values a range, as in 0..9");
    if (plan->has_chance)
        return plan->depth > 1 ||
               error_set(error, "chance comes between two plies, so --depth must be 2 or more");
    const int most = exercise_most_cuts(plan->branching, plan->depth);
    if (plan->cuts.low <= most) return true;
    return error_set(error,
                     "a tree of branching %d and depth %d has at most %d cut%s; ask for fewer "
                     "--cuts, or raise --depth%s",
                     plan->branching, plan->depth, most, text_plural(most),
                     plan->depth > 1 ? " or --branching" : "");
}

bool exercises_open(const ExercisePlan *plan, Exercises *exercises, Error *error) {
    *exercises = (Exercises){.plan = *plan};
    const char *game = plan->game;
    if (!game) {
        if (!check_plan(plan, error)) return false;
        game = plan->min_starts ? "tree:min=1" : "tree";
    }
    if (!variant_open(game, &exercises->variant, error)) return false;
    if (plan->game && !board_exists(exercises->variant.game))
        return error_set(error, "%s has no board; for written trees, name no game",
                         exercises->variant.label);
    if (!player_open_named("alphabeta", &exercises->variant, &exercises->alphabeta, error))
        return false;
    return player_open_named("minimax", &exercises->variant, &exercises->minimax, error);
}

void exercises_close(Exercises *exercises) {
    for (int i = 0; i < exercises->count; i++)
        free(exercises->trees[i]);
    free(exercises->trees);
    key_set_free(&exercises->seen);
    player_close(&exercises->alphabeta);
    player_close(&exercises->minimax);
    variant_close(&exercises->variant);
}

/* Tenths, which are easy to work with by hand. */
static void print_chances(int count, Random *random, FILE *out) {
    for (int left = 10, i = 0; i < count; i++) {
        const int later = count - 1 - i;
        const int tenths = later ? 1 + random_below(random, left - later) : left;
        fprintf(out, "%s0.%d", i ? "," : ",[", tenths);
        left -= tenths;
    }
    fputs("])", out);
}

static void print_subtree(const int *values, int count, int level, const ExercisePlan *plan,
                          Random *chances, FILE *out) {
    if (count == 1) {
        fprintf(out, "%d", *values);
        return;
    }
    const int each = count / plan->branching;
    const bool is_chance = plan->has_chance && level % 2;
    if (is_chance) fputs("chance(", out);
    for (int i = 0; i < plan->branching; i++) {
        fputc(i ? ',' : '[', out);
        print_subtree(values + i * each, each, level + 1, plan, chances, out);
    }
    fputc(']', out);
    if (is_chance) print_chances(plan->branching, chances, out);
}

static char *literal_of(const Leaves *leaves, const ExercisePlan *plan) {
    Draft text;
    print_subtree(leaves->values, leaves->count, 0, plan, &(Random){leaves->chances},
                  draft_begin(&text));
    return draft_take(&text);
}

/* By minimax, since alpha-beta may know only bounds for the other moves. */
static bool has_tie(Player *minimax, Position *position, const SearchResult *best) {
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    for (int i = count - 1; i >= 0; i--) {
        if (moves[i] == best->move) continue;
        const Score value = player_think_after(minimax, position, moves[i], (Turn){0}).result.value;
        if (value == best->value) return true;
    }
    return false;
}

static bool prunes_a_roll(const Trace *trace) {
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++)
        if (node->is_chance && node->is_visited && trace_pruned_children(trace, node)) return true;
    return false;
}

/* 0 for a tree that meets the plan. */
static bool measure_distance(Exercises *exercises, const char *tree, int *distance, Error *error) {
    const ExercisePlan *plan = &exercises->plan;
    Position position;
    Trace trace = {0};
    const bool ok = position_parse(&exercises->variant, tree, &position, NULL, error) &&
                    trace_record(exercises->alphabeta.entrant, &position, exercise_depth(plan),
                                 plan->cut_rule, &trace, error);
    if (ok) {
        *distance = has_tie(&exercises->minimax, &position, &trace.result) ? 1 : 0;
        const bool wants_star1 = plan->has_chance && !plan->is_minimax && plan->cuts.high;
        if (wants_star1 && !prunes_a_roll(&trace)) ++*distance;
        if (trace.cuts < plan->cuts.low) *distance += plan->cuts.low - trace.cuts;
        if (trace.cuts > plan->cuts.high) *distance += trace.cuts - plan->cuts.high;
    }
    trace_free(&trace);
    position_close(&position);
    return ok;
}

static int random_value(const ExercisePlan *plan, Random *random) {
    return plan->values.low + random_below(random, plan->values.high - plan->values.low + 1);
}

/* Redraws one leaf, or swaps two sibling subtrees, which moves cuts about and keeps every value. */
static void change(Leaves *leaves, const ExercisePlan *plan, Random *random) {
    const int leaf = random_below(random, leaves->count);
    if (random_below(random, 3)) {
        leaves->values[leaf] = random_value(plan, random);
        return;
    }
    int size = 1;
    for (int level = random_below(random, count_levels(plan)); level; level--)
        size *= plan->branching;
    int *one = leaves->values + leaf - leaf % size;
    int *first_sibling = leaves->values + leaf - leaf % (size * plan->branching);
    int *other = first_sibling + size * random_below(random, plan->branching);
    for (int i = 0; i < size; i++) {
        const int value = one[i];
        one[i] = other[i];
        other[i] = value;
    }
}

static bool give_up(const Exercises *exercises, Error *error) {
    if (exercises->count)
        return error_set(error,
                         "found only %d such tree%s; lower --count, or widen --values or --cuts",
                         exercises->count, text_plural(exercises->count));
    if (exercises->plan.has_chance)
        return error_set(error,
                         "found no such tree with a single best move; widen --values or --cuts");
    return error_set(error,
                     "found no such tree with a single best move; widen --values, or move --cuts "
                     "towards the middle of 0..%d",
                     exercise_most_cuts(exercises->plan.branching, exercises->plan.depth));
}

/* Takes the tree over, unless it has it already. */
static bool keep(Exercises *exercises, char *tree) {
    if (!key_set_add(&exercises->seen, hash_text(tree))) return false;
    exercises->trees = memory_grow(exercises->trees, (size_t)exercises->count, sizeof tree);
    exercises->trees[exercises->count++] = tree;
    return true;
}

static bool is_fit_ending(Exercises *exercises, const char *text) {
    Position position;
    Trace trace = {0};
    Error too_large;
    int distance = 0;
    bool ok = position_parse(&exercises->variant, text, &position, NULL, &too_large);
    ok = ok && trace_record(exercises->minimax.entrant, &position, exercises->plan.depth, CUT_EQUAL,
                            &trace, &too_large);
    ok = ok && ending_suits_sheet(&trace);
    ok = ok && measure_distance(exercises, text, &distance, &too_large);
    trace_free(&trace);
    position_close(&position);
    return ok && distance == 0;
}

static bool add_ending(Exercises *exercises, Error *error) {
    static const double MOST_SECONDS = 2;
    const ExercisePlan *plan = &exercises->plan;
    Random random = {hash_pair(plan->seed, (uint64_t)exercises->count)};
    const double end = clock_seconds() + MOST_SECONDS;
    while (clock_seconds() < end) {
        char *text = ending_random(&exercises->variant, plan->depth, &random);
        if (is_fit_ending(exercises, text) && keep(exercises, text)) return true;
        free(text);
    }
    return error_set(error,
                     "found %d ending%s of %s that last%s up to %d plies, with one best move%s; "
                     "try another --depth%s, or a lower --count",
                     exercises->count, text_plural(exercises->count), exercises->variant.label,
                     exercises->count == 1 ? "s" : "", plan->depth,
                     plan->is_minimax ? "" : " and such cuts",
                     plan->is_minimax ? "" : " or --cuts");
}

bool exercises_add(Exercises *exercises, Error *error) {
    const ExercisePlan *plan = &exercises->plan;
    if (plan->game) return add_ending(exercises, error);
    Random random = {hash_pair(plan->seed, (uint64_t)exercises->count)};
    Leaves kept = {.count = count_leaves(plan)};
    int kept_distance = 0;
    for (int step = 0; step < MOST_EFFORT / (kept.count + EFFORT_PER_TREE); step++) {
        const bool starts = step % (CHANGES_PER_LEAF * kept.count) == 0 || !kept_distance;
        Leaves leaves = kept;
        if (starts) {
            for (int i = 0; i < leaves.count; i++)
                leaves.values[i] = random_value(plan, &random);
            if (plan->has_chance) leaves.chances = random_next(&random);
        } else {
            change(&leaves, plan, &random);
        }

        char *tree = literal_of(&leaves, plan);
        int distance = 0;
        const bool ok = measure_distance(exercises, tree, &distance, error);
        if (ok && !distance && keep(exercises, tree)) return true;
        free(tree);
        if (!ok) return false;
        if (starts || distance <= kept_distance) {
            kept = leaves;
            kept_distance = distance;
        }
    }
    return give_up(exercises, error);
}
