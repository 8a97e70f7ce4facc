/* What a search learns from its cuts, to guess which move will cause the next.
 *
 * Killers are the last two moves that caused a cut at the same ply. History counts each move's cuts
 * and failures anywhere. */
#pragma once

#include "engines/support/node.h"

enum {
    HISTORY_SLOTS = GAME_MOVE_SLOTS,
    HISTORY_LIMIT = HINT_SURE / 4, /* either side of 0 */
    KILLER_BONUS = HINT_SURE / 2,  /* the older killer gets half */
};

/* One thread's. A heuristic that is switched off learns nothing, and so favours no move. */
struct Ordering {
    _Alignas(64) bool uses_hint; /* a cache line apart from the next thread's */
    bool uses_killers, uses_history;
    uint16_t killers[MAX_DEPTH][2];
    int16_t history[2][HISTORY_SLOTS]; /* for each side */
};

ALWAYS_INLINE int killer_bonus(Move move, Move killer, Move older_killer) {
    return KILLER_BONUS / 2 * (2 * (move == killer) + (move == older_killer));
}

/* For a move that caused a cut at the search's ply. */
ALWAYS_INLINE void killers_add(const Search *s, Move move) {
    uint16_t *killers = s->ordering->killers[s->ply];
    if (s->ordering->uses_killers && killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = (uint16_t)move;
    }
}

ALWAYS_INLINE size_t history_slot(Move move) {
    return (int)GAME_MOVE_RANGE > HISTORY_SLOTS ? (unsigned)move % HISTORY_SLOTS : (unsigned)move;
}

ALWAYS_INLINE int16_t *history_of(const Search *s, const State *state, Move move) {
    return &s->ordering->history[game_mover(state)][history_slot(move)];
}

/* Moves a part of the way to the target, so that old news fades and nothing overflows. */
static inline void history_pull(int16_t *history, int target, int depth) {
    const int weight = depth < 8 ? depth : 8;
    *history = (int16_t)(*history + (target - *history) * weight / 32);
}

/* For a move that caused a cut. */
ALWAYS_INLINE void history_reward(const Search *s, const State *state, Move move, int depth) {
    history_pull(history_of(s, state, move), HISTORY_LIMIT, depth);
}

/* For a move that was tried before the one that did. */
ALWAYS_INLINE void history_penalise(const Search *s, const State *state, Move move, int depth) {
    history_pull(history_of(s, state, move), -HISTORY_LIMIT, depth);
}
