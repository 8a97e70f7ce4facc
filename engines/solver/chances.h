/* Solving a game with dice: expectiminimax to the end, with each position's exact value kept in the
 * table. Null windows would gain little here, since a mean needs nearly all of its terms. */
#pragma once

#include "engines/support/workspace.h"

static inline bool wins_at_once(const Rules *rules, const State *state, Move move) {
    State next;
    game_play(rules, state, move, &next);
    Score score;
    if (!game_scores_chances(rules) || !game_finished(rules, &next, 1, &score)) return false;
    return game_turn_passed(state, &next) ? score < 0 : score > 0;
}

static inline Score exact_value(Search *s, const State *state, int depth);

/* A win is looked for first, since the other moves may lead to a far longer game. */
static inline Score best_exact_move(Search *s, const State *state, int depth) {
    const Rules *rules = search_rules(s);
    MoveList moves;
    Move move;
    for (game_moves(rules, state, &moves); moves_next(&moves, &move);)
        if (wins_at_once(rules, state, move))
            return visit_child(s, exact_value, state, move, depth);

    const Score most = game_range(rules, state).high;
    Score best = -SCORE_INFINITE;
    for (game_moves(rules, state, &moves); best < most && moves_next(&moves, &move);)
        best = score_max(best, visit_child(s, exact_value, state, move, depth));
    return best;
}

static inline Score exact_value(Search *s, const State *state, int depth) {
    /* Apart from the entries that a search to a depth leaves. */
    const uint64_t key = ~game_key(search_rules(s), state, MAX_DEPTH);
    const Entry known = hash_table_find(s->table, key);
    if (known.bound) {
        s->meter.counters.table_hits++;
        return known.value;
    }

    const uint64_t earlier_nodes = counters_nodes(&s->meter.counters);
    const Score best = game_awaits_roll(state) ? average_rolls(s, exact_value, state, depth)
                                               : best_exact_move(s, state, depth);

    /* An evaluation means that a line ran to DEEPEST_PLY: this game need not end. */
    if (s->meter.counters.evaluations) meter_give_up(&s->meter);
    if (budget_is_spent(s->meter.budget)) return best;
    const uint64_t nodes = counters_nodes(&s->meter.counters) - earlier_nodes;
    const uint16_t work = (uint16_t)(64 - __builtin_clzll(nodes | 1));
    hash_table_store(s->table, key, (Entry){.value = best, .depth = work, .bound = BOUND_EXACT});
    return best;
}

/* Threads share out the root's moves, and the table. The result has no value if the budget ran out.
 */
static inline SearchResult solve_chances(const SearchRequest *request, Workspace *workspace) {
    Budget budget;
    budget_open(&budget, request);
    hash_table_grow_older(&workspace->table);
    const Search parent = {.meter = {.budget = &budget},
                           .request = request,
                           .rules = request->rules,
                           .table = &workspace->table};
    Root root;
    root_open(&root, search_rules(&parent), request->state);
    root.best = -1;
    Counters counters = {.interior = 1};

#pragma omp parallel for schedule(dynamic) num_threads(workspace->threads)
    for (int i = 0; i < root.count; i++) {
        Search s = search_fork(&parent);
        const Score score = visit_child(&s, exact_value, root.state, root.moves[i], MAX_DEPTH);
        if (counters_nodes(&s.meter.counters) > 1) meter_poll(&s.meter); /* charges the budget */
#pragma omp critical(root)
        {
            root_offer(&root, i, score);
            counters_add(&counters, &s.meter.counters);
        }
    }
    if (budget_is_spent(&budget))
        return (SearchResult){.move = MOVE_NONE, .timed_out = true, .counters = counters};
    return (SearchResult){.move = root.moves[root.best],
                          .value = root.value,
                          .has_value = true,
                          .is_complete = true,
                          .counters = counters};
}
