/* Iterative deepening, which lets any fixed-depth search play on time or on nodes. */
#pragma once

#include "engines/support/root.h"

/* Scores the root's moves to root->depth, and offers each to the root. */
typedef void RootSearch(Search *s, Root *root);

/* True if searching deeper cannot change the value or the move. It might find an earlier move that
 * wins as well where all wins score alike, or where quiescence saw a win beyond the horizon. */
static inline bool result_is_final(const SearchResult *result) {
    const Scoring scoring = GAME_SCORING;
    const int plies =
        scoring == SCORING_WINS && score_is_decided(result->value) ? score_plies(result->value) : 0;
    return result->is_complete || (plies > 0 && plies <= result->depth);
}

/* False, leaving `result` as it was, if the budget ran out first. */
static inline bool search_to_depth(Search *s, Root *root, RootSearch *search_root, int depth,
                                   SearchResult *result) {
    if (meter_poll(&s->meter)) return false;
    const uint64_t earlier_guesses = counters_guesses(&s->meter.counters);
    s->meter.counters.interior++;
    s->horizon = depth;
    root->depth = depth;
    root->best = -1;
    search_root(s, root);
    if (budget_is_spent(s->meter.budget)) return false;

    ASSUME(root->best >= 0);
    root->previous_move = root->moves[root->best];
    root->earlier_values[1] = root->earlier_values[0];
    root->earlier_values[0] = root->value;
    result->move = root->previous_move;
    result->value = root->value;
    result->has_value = true;
    result->is_complete =
        !s->request->hides_guesses && counters_guesses(&s->meter.counters) == earlier_guesses;
    result->depth = depth;
    return true;
}

static inline bool needs_deepening(const Limits *limits UNUSED) {
#ifdef GAME_OUTLASTS_SEARCH
    return !limits->depth;
#else
    return false;
#endif
}

static inline void report_iteration(const Search *s, SearchResult so_far) {
    const Listener *listener = s->request->listener;
    so_far.counters = s->meter.counters;
    if (listener && listener->after_iteration)
        listener->after_iteration(listener->context, &so_far);
}

/* Searches once if only the depth is limited and there is no table. Otherwise searches to depth 1,
 * 2, 3, ... and keeps the last that finished. */
static inline SearchResult search_within_limits(const SearchRequest *request, Ordering *ordering,
                                                HashTable *table, RootSearch *search_root) {
    Budget budget;
    budget_open(&budget, request);
    Search s = {.meter = {.budget = &budget},
                .request = request,
                .rules = request->rules,
                .ordering = ordering,
                .table = table,
                .evaluation = request->evaluation};
    Root root;
    root_open(&root, search_rules(&s), request->state);

    const Limits *limits = &request->limits;
    const bool may_run_out = limits->nodes || limits->seconds > 0;
    const int deepest = limits->depth ? limits->depth : MAX_DEPTH;
    const bool deepens = may_run_out || table || needs_deepening(limits);
    SearchResult result = {.move = MOVE_NONE};
    for (int depth = deepens ? 1 : deepest; depth <= deepest && !result_is_final(&result);
         depth++) {
        budget.is_binding = depth > 1; /* there must be a move to play */
        const Move earlier = result.move;
        if (!search_to_depth(&s, &root, search_root, depth, &result)) break;
        /* Where wins are flat, deepening alone finds the quickest win and the slowest loss. */
        const bool are_flat = WINS_ARE_FLAT || game_scores_chances(search_rules(&s));
        const bool is_decided =
            are_flat && (may_run_out || !limits->depth) && score_is_decided(result.value);
        if (earlier != MOVE_NONE && is_decided && result.value < 0) result.move = earlier;
        report_iteration(&s, result);
        if (is_decided) break;
    }
    if (!may_run_out) {
        if (budget_is_spent(&budget)) result = (SearchResult){.move = MOVE_NONE, .timed_out = true};
        result.depth = limits->depth;
    }
    result.counters = s.meter.counters;
    return result;
}
