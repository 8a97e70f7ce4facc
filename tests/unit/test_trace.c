/* Traces against the ordinary builds of the engines, and against what bounds must mean. */
#include <stdlib.h>

#include "apps/classroom/lesson/trace.h"
#include "tests/unit/support.h"

static const char *const ENGINES[] = {"minimax", "alphabeta", "ordered"};

static Trace record(const char *engine, Entrant *entrant, const Position *position, int depth,
                    CutRule rule) {
    Error error;
    Trace trace;
    assert_true(entrant_parse(engine, entrant, &error));
    if (!trace_record(entrant, position, depth, rule, &trace, &error))
        fail_msg("%s", error.message);
    return trace;
}

static void check_counts(const char *engine, const Position *position, int depth) {
    Entrant entrant;
    Trace trace = record(engine, &entrant, position, depth, CUT_EQUAL);
    const SearchResult ordinary = search_with(engine, position, (Limits){.depth = depth});
    assert_int_equal(trace.visited_nodes, counters_nodes(&ordinary.counters));
    assert_int_equal(trace.visited_leaves, ordinary.counters.leaves);
    assert_int_equal(trace.nodes->value, trace.nodes->is_max ? ordinary.value : -ordinary.value);
    assert_int_equal(trace.nodes[trace.nodes->best_child].move, ordinary.move);
    assert_int_equal(trace.visited_leaves + trace.pruned_leaves,
                     search_with("minimax", position, (Limits){.depth = depth}).counters.leaves);
    int cuts = 0;
    for (int i = 0; i < trace.node_count; i++)
        cuts += trace.nodes[i].has_cut && !trace.nodes[i].is_chance;
    assert_int_equal(cuts, ordinary.counters.cuts[0] + ordinary.counters.cuts[1]);
    trace_free(&trace);
    entrant_close(&entrant);
}

static void check_counts_in(const Variant *variant) {
    Random random = {1};
    const bool is_tree = strcmp(variant->game->info->name, "tree") == 0;
    for (int i = 0; i < (is_tree ? 200 : 5); i++) {
        Position position = random_position(variant, &random, is_tree ? 1 : 20);
        for (int engine = 0; engine < LENGTH(ENGINES); engine++)
            check_counts(ENGINES[engine], &position, is_tree ? 0 : 2);
        position_close(&position);
    }
}

TEST(a_trace_counts_what_the_ordinary_engine_counts) { for_each_variant(check_counts_in); }

/* The node's minimax value if every pruned leaf were worth `unseen`. */
static Score value_if(const Trace *trace, const TraceNode *node, Score unseen) {
    if (!node->is_visited) return unseen;
    if (!node->child_count) return node->value;
    Score best = node->is_max ? -SCORE_INFINITE : SCORE_INFINITE;
    for (int i = 0; i < node->child_count; i++) {
        const Score value = value_if(trace, &trace->nodes[node->first_child + i], unseen);
        best = node->is_max ? score_max(best, value) : score_min(best, value);
    }
    return best;
}

static void check_bounds_and_cuts(const Trace *trace) {
    for (int i = 0; i < trace->visited_nodes; i++) {
        const TraceNode *node = &trace->nodes[trace->finished[i]];
        assert_int_equal(node->may_be_higher, value_if(trace, node, SCORE_INFINITE) > node->value);
        assert_int_equal(node->may_be_lower, value_if(trace, node, -SCORE_INFINITE) < node->value);
        assert_false(node->may_be_higher && node->may_be_lower);

        const int64_t excess =
            node->is_max ? (int64_t)node->value - node->beta : (int64_t)node->alpha - node->value;
        assert_int_equal(node->has_cut,
                         node->child_count && excess >= (trace->cut_rule == CUT_STRICT));
    }
}

TEST(bounds_and_cuts_follow_from_the_leaves_seen_under_either_rule) {
    Variant variant = open_variant("tree");
    Random random = {2};
    int extra_nodes = 0;
    for (int i = 0; i < 400; i++) {
        Position position = random_position(&variant, &random, 1);
        const SearchResult truth = search_with("minimax", &position, (Limits){0});
        for (CutRule rule = CUT_EQUAL; rule <= CUT_STRICT; rule++) {
            Entrant entrant;
            Trace trace = record(i % 2 ? "ordered" : "alphabeta", &entrant, &position, 0, rule);
            check_bounds_and_cuts(&trace);
            assert_same_choice(entrant.label, &position, 0, &trace.result, &truth);
            assert_int_equal(trace.visited_nodes, counters_nodes(&trace.result.counters));
            extra_nodes += rule == CUT_STRICT ? trace.visited_nodes : -trace.visited_nodes;
            trace_free(&trace);
            entrant_close(&entrant);
        }
        position_close(&position);
    }
    assert_true(extra_nodes > 0);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_counts_what_the_ordinary_engine_counts),
        cmocka_unit_test(bounds_and_cuts_follow_from_the_leaves_seen_under_either_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
