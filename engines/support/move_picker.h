/* The move picker: a queue that hands out a node's moves, the likeliest to cut first.
 *
 * It works in stages, since a cut makes the later ones needless: the table's move, the game's
 * urgent moves, and then all others. A move's priority is the sum of its history, its bonus as a
 * killer, and the game's hint. */
#pragma once

#include "engines/support/heuristics.h"

typedef struct {
    int count, tried;
    int64_t entries[GAME_MAX_MOVES]; /* the first `tried` are in the order that they were taken */

    /* While it holds only the urgent moves, where to get the others. Otherwise `state` is NULL. */
    const State *state;
    const Search *search;
    int depth;
} MoveQueue;

/* The largest entry is the one to try next, and ties keep their natural order:
 *
 *    63         32 31                16 15     0
 *    |  priority  | UINT16_MAX - index |  move  |
 */
ALWAYS_INLINE int64_t entry_of(int priority, int index, Move move) {
    return priority * ((int64_t)1 << 32) + ((int64_t)(UINT16_MAX - index) << 16) + move;
}
static inline Move entry_move(int64_t entry) { return (uint16_t)entry; }
static inline int entry_index(int64_t entry) { return UINT16_MAX - (uint16_t)(entry >> 16); }

/* With `restrict`, the compiler lifts out of the loop what the hints have in common. */
ALWAYS_INLINE void queue_rank(MoveQueue *restrict queue, const Search *s,
                              const State *restrict state, int depth, MoveList *moves, Move first) {
    const Rules *restrict rules = search_rules(s);
    const uint16_t *killers = s->ordering->killers[s->ply];
    const Move killer = killers[0], older_killer = killers[1];
    const int16_t *history = s->ordering->history[game_mover(state)];
    const bool uses_hint = s->ordering->uses_hint;
    int count = 0;
    for (Move move; moves_next(moves, &move); count++) {
        int priority = history[history_slot(move)] + killer_bonus(move, killer, older_killer);
        if (uses_hint) priority += game_hint(rules, state, move, depth);
        if (first != MOVE_NONE && move == first) priority = INT32_MAX;
        queue->entries[count] = entry_of(priority, count, move);
    }
    ASSUME(count > 0);
    queue->count = count;
    queue->tried = 0;
}

/* Ranks all the moves at once. `first` is one to try before all others, or MOVE_NONE. */
ALWAYS_INLINE void queue_fill(MoveQueue *queue, const Search *s, const State *state, int depth,
                              Move first) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    queue_rank(queue, s, state, depth, &moves, first);
    queue->state = NULL;
}

/* Gives the order of queue_fill, but holds only the game's urgent moves until those have failed to
 * cut. The order is the same since their children are leaves, which change no history. An engine
 * that may extend a line cannot count on that, and takes queue_fill. */
ALWAYS_INLINE void queue_open(MoveQueue *queue, const Search *s, const State *state, int depth) {
    _Static_assert(2 * HISTORY_LIMIT + KILLER_BONUS <= HINT_SURE, "urgent moves must come first");
    MoveList moves;
    Move only;
    const int urgent =
        s->ordering->uses_hint ? game_urgent_moves(search_rules(s), state, depth, &moves) : 0;
    if (!urgent) game_moves(search_rules(s), state, &moves);
    if (urgent == 1 && moves_next(&moves, &only)) {
        queue->entries[0] = only;
        queue->count = 1;
        queue->tried = 0;
    } else {
        queue_rank(queue, s, state, depth, &moves, MOVE_NONE);
    }
    queue->state = urgent ? state : NULL;
    queue->search = s;
    queue->depth = depth;
}

/* Finds the best move left. After an early cut, sorting the others would have been wasted. */
ALWAYS_INLINE Move queue_take(MoveQueue *queue) {
    ASSUME(queue->tried < queue->count);
    int64_t best = queue->entries[queue->tried];
    for (int i = queue->tried + 1; i < queue->count; i++) {
        const int64_t other = queue->entries[i];
        queue->entries[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    queue->entries[queue->tried++] = best;
    return entry_move(best);
}

/* Adds the moves that are not urgent. False if there are none. */
NEVER_INLINE bool queue_complete(MoveQueue *queue) {
    MoveQueue all;
    queue_fill(&all, queue->search, queue->state, queue->depth, MOVE_NONE);
    for (int i = 0; i < all.count; i++) {
        bool is_tried = false;
        for (int j = 0; j < queue->tried; j++)
            is_tried |= entry_move(queue->entries[j]) == entry_move(all.entries[i]);
        if (!is_tried) queue->entries[queue->count++] = all.entries[i];
    }
    queue->state = NULL;
    return queue->tried < queue->count;
}

ALWAYS_INLINE bool queue_next(MoveQueue *queue, Move *move) {
    if (queue->tried == queue->count) {
        const bool holds_only_urgent = HAS_URGENT_MOVES && queue->state;
        if (!holds_only_urgent || !queue_complete(queue)) return false;
    }
    *move = queue_take(queue);
    return true;
}

/* Takes the first move. If that is the table's, the others are not yet ordered: it often cuts, and
 * the hints are most of a node's cost. Call queue_order_rest before taking more. As after
 * queue_open, `count` may not cover all moves. */
ALWAYS_INLINE Move queue_take_first(MoveQueue *queue, const Search *s, const State *state,
                                    int depth, Move from_table) {
    if (from_table < GAME_MOVE_RANGE && from_table != MOVE_NONE) {
        MoveList moves;
        game_moves(search_rules(s), state, &moves);
        for (Move move; moves_next(&moves, &move);) {
            if (move != from_table) continue;
            queue->state = NULL;
            queue->count = 0;
            queue->tried = 1;
            queue->entries[0] = move;
            return move;
        }
    }
    queue_open(queue, s, state, depth);
    return queue_take(queue);
}

ALWAYS_INLINE void queue_order_rest(MoveQueue *queue, const Search *s, const State *state,
                                    int depth) {
    if (queue->count) return;
    queue_fill(queue, s, state, depth, entry_move(queue->entries[0]));
    queue_take(queue);
}

/* Forgets the moves that were taken after this one. */
static inline void queue_rewind_to(MoveQueue *queue, Move move) {
    while (entry_move(queue->entries[queue->tried - 1]) != move)
        queue->tried--;
}

/* Tells the heuristics that the move last taken caused a cut, and that those before it failed. */
ALWAYS_INLINE void queue_note_cut(const MoveQueue *queue, Search *s, const State *state,
                                  int depth) {
    const int failures = queue->tried - 1;
    const Move move = entry_move(queue->entries[failures]);
    count_cut(s, failures);

    killers_add(s, move);
    if (!s->ordering->uses_history) return;
    history_reward(s, state, move, depth);
    for (int i = 0; i < failures; i++)
        history_penalise(s, state, entry_move(queue->entries[i]), depth);
}
