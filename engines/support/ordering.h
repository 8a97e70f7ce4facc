/* Move ordering: guessing which move will cause a cut, so as to try it first.
 *
 * Three guesses add up. The game's hint judges the position. Killers are the last two moves that
 * caused a cut at the same ply. History counts each move's cuts and failures anywhere. */
#pragma once

#include <string.h>

#include "engines/support/root.h"

/* An engine that orders its moves lists these first among its options. */
enum {
    OPTION_HINT,
    OPTION_KILLERS,
    OPTION_HISTORY,
    OPTION_QUIESCE,
    OPTION_EVAL,
    ORDERING_OPTION_COUNT
};
#define ORDERING_OPTIONS                                                                           \
    [OPTION_HINT] = {"hint", 1, 0, 1, "order moves by the game's hint", NULL},                     \
    [OPTION_KILLERS] = {"killers", 1, 0, 1, "favour moves that just cut at the same ply", NULL},   \
    [OPTION_HISTORY] = {"history", 1, 0, 1, "favour moves that often cut anywhere", NULL},         \
    [OPTION_QUIESCE] = QUIESCE_OPTION, [OPTION_EVAL] = EVAL_OPTION

enum {
    HISTORY_SLOTS = GAME_MOVE_RANGE < 4096 ? GAME_MOVE_RANGE : 4096,
    HISTORY_LIMIT = HINT_SURE / 4, /* either side of 0 */
    KILLER_BONUS = HINT_SURE / 2,
};

struct Ordering {
    _Alignas(64) bool uses_hint; /* a cache line apart from the next thread's */
    bool uses_killers, uses_history;
    uint16_t killers[MAX_DEPTH][2];
    int16_t history[2][HISTORY_SLOTS];
};

/* The moves of one node. Each is packed under its priority and its natural place, so the largest
 * number is the one to try next, and ties keep their natural order. */
typedef struct {
    int count, tried;
    int64_t entries[GAME_MAX_MOVES];

    /* While it holds only the urgent moves, where to get the others. Otherwise `state` is NULL. */
    const State *state;
    const Search *search;
    int depth;
} MoveQueue;

static inline void ordering_clear(Ordering *ordering, const int64_t *options) {
    ordering->uses_hint = options[OPTION_HINT];
    ordering->uses_killers = options[OPTION_KILLERS];
    ordering->uses_history = options[OPTION_HISTORY];
    memset(ordering->killers, 0xff, sizeof ordering->killers);
    memset(ordering->history, 0, sizeof ordering->history);
}

static inline Move entry_move(int64_t entry) { return (uint16_t)entry; }
static inline int entry_index(int64_t entry) { return UINT16_MAX - entry_move(entry >> 16); }

ALWAYS_INLINE size_t history_slot(Move move) {
    return GAME_MOVE_RANGE > 4096 ? (unsigned)move % HISTORY_SLOTS : (unsigned)move;
}

ALWAYS_INLINE int16_t *history_of(const Search *s, const State *state, Move move) {
    return &s->ordering->history[game_mover(state)][history_slot(move)];
}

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
        int priority = history[history_slot(move)] +
                       KILLER_BONUS / 2 * (2 * (move == killer) + (move == older_killer));
        if (uses_hint) priority += game_hint(rules, state, move, depth);
        if (first != MOVE_NONE && move == first) priority = INT32_MAX;
        queue->entries[count] =
            priority * ((int64_t)1 << 32) + ((int64_t)(UINT16_MAX - count) << 16) + move;
    }
    ASSUME(count > 0);
    queue->count = count;
    queue->tried = 0;
}

/* `first` is a move to try before all others, or MOVE_NONE. */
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
    if (urgent == 1 && moves_next(&moves, &only))
        queue->entries[0] = only, queue->count = 1, queue->tried = 0;
    else
        queue_rank(queue, s, state, depth, &moves, MOVE_NONE);
    queue->state = urgent ? state : NULL, queue->search = s, queue->depth = depth;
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
    if (queue->tried == queue->count &&
        !(HAS_URGENT_MOVES && queue->state && queue_complete(queue)))
        return false;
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

/* Moves a part of the way to +-HISTORY_LIMIT, so old news fades and nothing overflows. */
static inline void history_pull(int16_t *history, int target, int depth) {
    const int weight = depth < 8 ? depth : 8;
    *history = (int16_t)(*history + (target - *history) * weight / 32);
}

/* Learns that the move last taken from the queue caused a cut, and that those before it failed. */
ALWAYS_INLINE void queue_note_cut(const MoveQueue *queue, Search *s, const State *state,
                                  int depth) {
    const int failures = queue->tried - 1;
    const Move move = entry_move(queue->entries[failures]);
    count_cut(s, failures);

    uint16_t *killers = s->ordering->killers[s->ply];
    if (s->ordering->uses_killers && killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = (uint16_t)move;
    }
    if (!s->ordering->uses_history) return;
    history_pull(history_of(s, state, move), HISTORY_LIMIT, depth);
    for (int i = 0; i < failures; i++)
        history_pull(history_of(s, state, entry_move(queue->entries[i])), -HISTORY_LIMIT, depth);
}

/* Orders the root's moves like any others, but the last iteration's choice first. */
static inline void root_order(const Search *s, Root *root) {
    MoveQueue queue;
    queue_fill(&queue, s, root->state, root->depth, root->previous_move);
    for (Move move; queue_next(&queue, &move);)
        root->order[queue.tried - 1] = entry_index(queue.entries[queue.tried - 1]);
}
