/* The solver's recursion: a search to the end of the game with a null window, which asks only
 * whether the value reaches a threshold. */
#pragma once

#include "engines/solver/abdada.h"
#include "engines/solver/children.h"
#include "engines/solver/probcut.h"

/* A lower bound at or above the threshold, or an upper bound below it. */
static Score null_window_search(Solver *solver, const State *state, uint64_t key, int ply,
                                Score threshold);

/* Searches the children in the order of their priorities, until one causes a cut. */
ALWAYS_INLINE void search_children(Solver *solver, Node *node, int plies_left, bool is_shared) {
    Search *s = &solver->search;
    bool needs_ordering = shallow_search_pays(s, plies_left);
    int tried = 0;
    while (node->count && !search_is_stopped(s)) {
        Child *child = pick_child(node);
        /* Shallow searches are dear, so they wait until the table's move has failed. */
        if (needs_ordering && child->priority != PRIORITY_FIRST && node->count > 1) {
            order_by_shallow_search(s, node, plies_left);
            needs_ordering = false;
            continue;
        }
        _Atomic uint64_t *slot = is_shared ? busy_slot(solver, child) : NULL;
        if (slot && should_defer(slot, child, tried)) {
            child->priority = PRIORITY_DEFERRED;
            continue;
        }

        if (slot) mark_busy(slot, child);
        const Score bound = null_window_search(solver, &child->state, child->key, node->ply + 1,
                                               child_threshold(node, &child->state));
        if (slot) mark_idle(slot);
        if (take_bound(node, child, bound)) {
            count_cut(s, tried);
            return;
        }
        remove_child(node, child);
        tried++;
    }
}

/* Finds the node's bound and best move, by the cheapest means first. */
ALWAYS_INLINE void try_moves(Solver *solver, Node *node, Move table_move, int plies_left) {
    const bool children_have_keys = plies_left > GAME_TABLE_PLIES;
    if (expand_node(solver, node, table_move)) return;
    const bool probes_children = children_have_keys && plies_left >= GAME_PEEK_PLIES;
    if (probes_children && enhanced_transposition_cut(solver, node)) return;

    const bool shares_children = children_have_keys && plies_left > GAME_NEAR_PLIES;
    const bool is_shared = solver->busy && shares_children && plies_left >= FEWEST_SHARED_PLIES;
    solver->free_children += node->count;
    search_children(solver, node, plies_left, is_shared);
    solver->free_children = node->children;
}

/* The node's entry after its search. If that found the stored value again, the stored bound still
 * holds, unless it would let a guess pass for a proof. */
ALWAYS_INLINE Entry updated_entry(Entry entry, const Node *node, bool is_guess) {
    const bool fails_high = node->best >= node->threshold;
    const bool keeps_bound = entry.value == node->best && is_guess >= entry.is_guess;
    entry.bound =
        (uint8_t)((fails_high ? BOUND_LOWER : BOUND_UPPER) | (keeps_bound ? entry.bound : 0));
    entry.is_guess = is_guess;
    entry.value = node->best;
    if (fails_high) entry.move = (uint16_t)node->best_move;
    return entry;
}

/* The root must find a move, so steps 2 to 4 do not end its search. */
static Score null_window_search(Solver *solver, const State *state, uint64_t key, int ply,
                                Score threshold) {
    Search *s = &solver->search;
    Counters *counters = &s->meter.counters;

    /* 1. Obey the limits, and count the node. */
    if (UNLIKELY(ply == MAX_DEPTH)) meter_give_up(&s->meter);
    if (meter_must_stop(&s->meter)) return 0;
    const uint64_t earlier_nodes = counters_nodes(counters);
    counters->interior++;

    /* 2. The game may search the last few plies itself. */
    NodeTally tally = {0};
    Score bound;
    if (ply && game_finish(search_rules(s), state, threshold, &bound, &tally)) {
        counters->interior += tally.interior;
        counters->leaves += tally.leaves;
        return bound;
    }

    /* 3. Probe the table. */
    const int plies_left = plies_to_go(s, state, ply);
    const bool uses_table = plies_left >= GAME_TABLE_PLIES;
    const HashTable *table = proof_table(solver, plies_left);
    Entry entry =
        uses_table ? proof_find(solver, table, key, state, ply) : (Entry){.move = UINT16_MAX};
    if (ply && entry_settles(entry, threshold - 1, threshold)) {
        counters->table_hits++;
        solver->guesses += entry.is_guess;
        return entry.value;
    }

    /* 4. In a selective pass, try ProbCut. */
    const bool is_selective = can_estimate_value(s, plies_left) && solver->pass < EXACT_PASS;
    if (is_selective && ply && probcut(s, state, plies_left, threshold, solver->pass, &bound)) {
        solver->guesses++;
        return bound;
    }

    /* 5. Try the moves. */
    const uint64_t earlier_guesses = solver->guesses;
    Node node = {.state = state,
                 .ply = ply,
                 .threshold = threshold,
                 .best = -SCORE_INFINITE,
                 .best_move = MOVE_NONE,
                 .children = solver->free_children};
    try_moves(solver, &node, entry.move, plies_left);
    if (ply == 0) solver->root_move = node.best_move;

    /* 6. Store the bound. */
    if (!uses_table || search_is_stopped(s)) return node.best;
    entry = updated_entry(entry, &node, solver->guesses != earlier_guesses);
    proof_store(solver, table, key, state, ply, entry, counters_nodes(counters) - earlier_nodes);
    return node.best;
}
