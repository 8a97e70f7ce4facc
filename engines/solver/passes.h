/* Solving a position in passes, each a series of null-window searches that closes in on the value.
 *
 * With a trained evaluation, selective passes come first. They leave an estimate of the value and
 * good moves in the table for the last pass, which is exact. */
#pragma once

#include "engines/solver/team.h"
#include "engines/solver/window_schedule.h"

/* Starts from the result's value, if that is an estimate. `searches` counts those of all passes.
 * False if the budget ran out. */
static inline bool run_pass(Search *s, int pass, int plies_left, int *searches,
                            SearchResult *result) {
    WindowSchedule schedule = {.bracket = BRACKET_UNKNOWN,
                               .plies_left = plies_left,
                               .quick_plies = 2,
                               .next = result->value,
                               .has_estimate = can_estimate_value(s, plies_left)};
    while (schedule.bracket.low < schedule.bracket.high) {
        const Score threshold = schedule_next_threshold(&schedule);
        s->horizon = threshold_horizon(threshold);
        if (*searches > 0) s->meter.counters.researches++;
        ++*searches;

        Score bound = 0;
        Move move = MOVE_NONE;
        if (!team_search(s->request->memory, s, pass, threshold, &bound, &move)) return false;
        if (bound >= threshold) result->move = move;
        schedule_update(&schedule, threshold, bound);
    }
    result->value = schedule.bracket.low;
    return true;
}

/* The result has no value if the budget ran out. */
static inline SearchResult solve_in_passes(const SearchRequest *request) {
    Team *team = request->memory;
    Budget budget;
    budget_open(&budget, request);
    Search s = {.meter = {.budget = &budget},
                .request = request,
                .rules = request->rules,
                .table = &team->workspace->table};
    hash_table_grow_older(s.table);

    const int plies_left = game_plies_left(search_rules(&s), request->state);
    const bool can_estimate = can_estimate_value(&s, plies_left);
    SearchResult result = {.move = MOVE_NONE};
    if (can_estimate) result.value = estimate_value(&s, request->state, plies_left);

    int searches = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        const bool is_worth_running =
            pass == EXACT_PASS ||
            (can_estimate && plies_left >= SELECTIVE_PASSES[pass].fewest_plies);
        if (!is_worth_running) continue;
        if (!run_pass(&s, pass, plies_left, &searches, &result))
            return (SearchResult){
                .move = MOVE_NONE, .timed_out = true, .counters = s.meter.counters};
    }
    result.has_value = true;
    result.is_complete = true;
    result.counters = s.meter.counters;
    return result;
}
