/* Using the table without changing any value that minimax would give.
 *
 * A value is taken only from a search of the same depth, or from a shallower one that reached the
 * end of every line. A deeper one knows better, and so differs. Any entry's move may be tried
 * first. */
#pragma once

#include "engines/support/node.h"
#include "engines/support/table.h"

/* At the last ply, the search is cheaper than a wait for memory. */
enum { SHALLOWEST_PROBE = 2 };

typedef struct {
    bool is_settled;
    Score value; /* if settled */
    Move move;   /* to try first */

    uint64_t key, plain_key; /* they differ where the path matters; the plain one has the move */
    Score alpha, beta;
    int depth;
    uint64_t earlier_guesses;
} Probe;

/* Also takes a guess from a search as deep as `deepest`, which gives up being exact. */
ALWAYS_INLINE Probe probe_table_within(Search *s, const State *state, int depth, int deepest,
                                       Score alpha, Score beta) {
    Probe probe = {.move = MOVE_NONE, .alpha = alpha, .beta = beta, .depth = depth};
    if (depth < SHALLOWEST_PROBE) return probe;
    Counters *counters = &s->meter.counters;
    probe.earlier_guesses = counters_guesses(counters);
    probe.key = game_key(search_rules(s), state, depth);
    probe.plain_key = game_key(search_rules(s), state, 0);

    Entry entry = hash_table_find(s->table, probe.key);
    const Entry plain =
        probe.key == probe.plain_key ? entry : hash_table_find(s->table, probe.plain_key);
    probe.move = plain.move;
    entry.value = score_later(GAME_SCORING, entry.value, s->ply);
    probe.value = entry.value;
    const bool depth_fits =
        entry.is_guess ? entry.depth >= depth && entry.depth <= deepest : entry.depth <= depth;
    probe.is_settled = depth_fits && entry_settles(entry, alpha, beta);
    counters->table_hits += probe.is_settled;
    counters->table_guesses += probe.is_settled && entry.is_guess;
    return probe;
}

ALWAYS_INLINE Probe probe_table(Search *s, const State *state, int depth, Score alpha, Score beta) {
    return probe_table_within(s, state, depth, depth, alpha, beta);
}

/* Stores what the search of the probed node found, and returns its value. */
ALWAYS_INLINE Score probe_store(const Search *s, const Probe *probe, Score value, Move move) {
    if (probe->depth < SHALLOWEST_PROBE || search_is_stopped(s)) return value;
    /* Below the window every move failed, and the highest bound says little about the best. */
    Entry entry = {.value = score_later(GAME_SCORING, value, -s->ply),
                   .move = (uint16_t)(value > probe->alpha ? move : probe->move),
                   .depth = (uint16_t)probe->depth,
                   .bound = value >= probe->beta    ? BOUND_LOWER
                            : value <= probe->alpha ? BOUND_UPPER
                                                    : BOUND_EXACT,
                   .is_guess = counters_guesses(&s->meter.counters) != probe->earlier_guesses};
    hash_table_store(s->table, probe->key, entry);
    entry.bound = 0;
    if (probe->key != probe->plain_key) hash_table_store(s->table, probe->plain_key, entry);
    return value;
}
