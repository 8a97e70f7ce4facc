/* The solver's use of the table: bounds on true values, which hold at any depth. */
#pragma once

#include "engines/solver/types.h"
#include "engines/support/table.h"
#include "games/solving.h"

/* Apart from the keys of depth-limited searches, which may share the table. */
ALWAYS_INLINE uint64_t proof_key(const Rules *rules, const State *state) {
    return game_class_key(rules, state) ^ 1;
}

/* A move is stored under a mask that differs between the positions of a class, so a mirror image
 * reads it as no move, not as a wrong one. */
ALWAYS_INLINE uint16_t proof_move_mask(const Rules *rules UNUSED, const State *state UNUSED) {
#ifdef GAME_HAS_CLASS_KEY
    return (uint16_t)game_key(rules, state, 0);
#else
    return 0;
#endif
}

/* The table holds values as seen from the position itself, without what is banked. */
ALWAYS_INLINE Score proof_shift(Score value, int plies, int banked) {
    return banked ? score_of_margin(score_margin(value) + banked)
                  : score_later(GAME_SCORING, value, plies);
}

/* A selective pass stores guesses, with its number. Any later pass takes only their moves. */
enum { PASSES = 3, EXACT_PASS = PASSES - 1 };

ALWAYS_INLINE const HashTable *proof_table(const Solver *solver, int plies_left) {
    return plies_left < GAME_NEAR_PLIES ? solver->near_table : solver->search.table;
}

ALWAYS_INLINE Entry proof_find(const Solver *solver, const HashTable *table, uint64_t key,
                               const State *state, int ply) {
    const Rules *rules = search_rules(&solver->search);
    Entry entry = hash_table_find(table, key);
    if (game_has_patterns(rules) && entry.is_guess && entry.depth % PASSES < solver->pass)
        entry.bound = 0;
    entry.value = proof_shift(entry.value, ply, game_banked(rules, state));
    entry.move ^= proof_move_mask(rules, state);
    return entry;
}

/* Entries compete by the logarithm of the nodes that they took. */
ALWAYS_INLINE void proof_store(const Solver *solver, const HashTable *table, uint64_t key,
                               const State *state, int ply, Entry entry, uint64_t nodes) {
    const Rules *rules = search_rules(&solver->search);
    entry.value = proof_shift(entry.value, -ply, -game_banked(rules, state));
    entry.move ^= proof_move_mask(rules, state);
    const int log_nodes = 64 - __builtin_clzll(nodes | 1);
    entry.depth = (uint16_t)(PASSES * log_nodes + solver->pass);
    hash_table_store(table, key, entry);
}
