/* Iterative deepening, which lets any fixed-depth search play on time or on nodes. */
#pragma once

#include "engines/support/root.h"

/* Scores the root's moves to root->depth, and offers each to the root. */
typedef void RootSearch(Search *s, Root *root);

/* True if searching deeper cannot change the value. */
static inline bool result_is_final(const SearchResult *result) {
    const Scoring scoring = GAME_SCORING;
    return result->is_complete || (scoring == SCORING_WINS && score_is_decided(result->value));
}

/* False, leaving `result` as it was, if the budget ran out first. */
static inline bool search_to_depth(Search *s, Root *root, RootSearch *search_root, int depth,
                                   SearchResult *result) {
    if (meter_poll(&s->meter)) return false;
    const uint64_t earlier_guesses = s->meter.counters.horizon_leaves;
    s->meter.counters.interior++;
    s->horizon = root->depth = depth;
    root->best = -1;
    search_root(s, root);
    if (search_is_stopped(s)) return false;

    result->move = root->previous_move = root->moves[root->best];
    result->value = root->value;
    result->has_value = true;
    result->is_complete = s->meter.counters.horizon_leaves == earlier_guesses;
    result->depth = depth;
    return true;
}

static inline bool needs_deepening(const Limits *limits) {
#ifdef GAME_OUTLASTS_SEARCH
    if (!limits->depth) return true;
#endif
    return limits->nodes || limits->seconds > 0;
}

/* Searches once if only the depth is limited. Otherwise searches to depth 1, 2, 3, ... and keeps
 * the last that finished. */
static inline SearchResult search_within_limits(const SearchRequest *request, Ordering *ordering,
                                                RootSearch *search_root) {
    Budget budget;
    budget_open(&budget, request);
    Search s = {.meter = {.budget = &budget},
                .request = request,
                .rules = request->rules,
                .ordering = ordering};
    Root root;
    root_open(&root, search_rules(&s), request->state);

    const Limits *limits = &request->limits;
    const int deepest = limits->depth ? limits->depth : MAX_DEPTH;
    SearchResult result = {.move = MOVE_NONE};
    if (needs_deepening(limits)) {
        for (int depth = 1; depth <= deepest && !result_is_final(&result); depth++) {
            budget.is_binding = depth > 1; /* there must be a move to play */
            if (!search_to_depth(&s, &root, search_root, depth, &result)) break;
        }
    } else {
        result.timed_out = !search_to_depth(&s, &root, search_root, deepest, &result);
        result.depth = limits->depth;
    }
    result.counters = s.meter.counters;
    return result;
}
