/* A node's children: making them, settling those that need no search, and ordering the others. */
#pragma once

#include "engines/solver/proofs.h"
#include "engines/solver/shallow_search.h"
#include "engines/solver/types.h"

/* The node's threshold, as the child's mover sees it. */
ALWAYS_INLINE Score child_threshold(const Node *node, const State *child) {
    return game_turn_passed(node->state, child) ? 1 - node->threshold : node->threshold;
}

/* Takes a bound on a child's value. True if it causes a cut. */
ALWAYS_INLINE bool take_bound(Node *node, const Child *child, Score bound) {
    const Score score = game_turn_passed(node->state, &child->state) ? -bound : bound;
    if (score > node->best) {
        node->best = score;
        node->best_move = child->move;
    }
    return score >= node->threshold;
}

ALWAYS_INLINE void remove_child(Node *node, Child *child) {
    node->count--;
    *child = node->children[node->count];
}

/* A measure of the search below a position. A test for a quick win ends at that distance. */
ALWAYS_INLINE int plies_to_go(const Search *s, const State *state, int ply) {
    const int to_end = game_plies_left(search_rules(s), state);
    const int to_horizon = s->horizon - ply;
    return to_horizon < to_end ? to_horizon : to_end;
}

/* True, with a bound, if the game can tell on which side of the threshold the value lies. */
ALWAYS_INLINE bool is_settled_by_game(const Rules *rules, const State *state, int ply,
                                      Score threshold, Score *bound) {
    if (game_finished(rules, state, ply, bound)) return true;
    const Bounds bounds = game_bounds(rules, state, ply, threshold);
    *bound = bounds.low >= threshold ? bounds.low : bounds.high;
    return bounds.low >= threshold || bounds.high < threshold;
}

/* Makes the children, and keeps those that the game cannot settle. True if another causes a cut. */
ALWAYS_INLINE bool expand_node(Solver *solver, Node *node, Move table_move) {
    Search *s = &solver->search;
    const Rules *rules = search_rules(s);
    MoveList moves;
    game_candidates(rules, node->state, &moves);
    for (Move move; moves_next(&moves, &move);) {
        if (BOUNDS_ARE_SLOW && meter_poll(&s->meter)) return true;
        Child *child = &node->children[node->count];
        child->move = move;
        game_play(rules, node->state, move, &child->state);
        const Score threshold = child_threshold(node, &child->state);
        Score bound;
        if (is_settled_by_game(rules, &child->state, node->ply + 1, threshold, &bound)) {
            s->meter.counters.leaves++;
            if (take_bound(node, child, bound)) return true;
            continue;
        }
        child->priority = move == table_move
                              ? PRIORITY_FIRST
                              : game_promise(rules, node->state, move, &child->state);
        const int plies_left = plies_to_go(s, &child->state, node->ply + 1);
        const bool uses_table = plies_left >= GAME_TABLE_PLIES;
        child->key = uses_table ? proof_key(rules, &child->state) : 0;
        if (uses_table) hash_table_prefetch(proof_table(solver, plies_left), child->key);
        s->meter.counters.leaves += BOUNDS_ARE_SLOW;
        node->count++;
    }
    return false;
}

/* Looks every child up before any is searched, and removes those that the table settles. True if
 * one of them causes a cut. */
ALWAYS_INLINE bool enhanced_transposition_cut(Solver *solver, Node *node) {
    Search *s = &solver->search;
    for (int i = node->count - 1; i >= 0; i--) {
        Child *child = &node->children[i];
        const Score threshold = child_threshold(node, &child->state);
        const HashTable *table = proof_table(solver, plies_to_go(s, &child->state, node->ply + 1));
        const Entry entry = proof_find(solver, table, child->key, &child->state, node->ply + 1);
        if (!entry_settles(entry, threshold - 1, threshold)) continue;
        solver->guesses += entry.is_guess;
        s->meter.counters.leaves++;
        s->meter.counters.table_hits++;
        if (take_bound(node, child, entry.value)) return true;
        remove_child(node, child);
    }
    return false;
}

NEVER_INLINE void order_by_shallow_search(Search *s, Node *node, int plies_left) {
    int best = -SHALLOW_INFINITE;
    for (Child *child = node->children; child < node->children + node->count; child++)
        child->priority +=
            shallow_priority(s, node->state, &child->state, plies_left, node->threshold, &best);
}

ALWAYS_INLINE Child *pick_child(const Node *node) {
    Child *best = node->children;
    for (Child *child = best + 1; child < node->children + node->count; child++)
        best = child->priority > best->priority ? child : best;
    return best;
}
