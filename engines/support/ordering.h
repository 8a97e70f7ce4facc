/* Move ordering, as an engine sets it up: its options, and the order at the root.
 *
 * move_picker.h hands out a node's moves, and heuristics.h has the killers and the history. */
#pragma once

#include <string.h>

#include "engines/support/move_picker.h"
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

static inline void ordering_clear(Ordering *ordering, const int64_t *options) {
    ordering->uses_hint = options[OPTION_HINT];
    ordering->uses_killers = options[OPTION_KILLERS];
    ordering->uses_history = options[OPTION_HISTORY];
    memset(ordering->killers, 0xff, sizeof ordering->killers);
    memset(ordering->history, 0, sizeof ordering->history);
}

/* Orders the root's moves like any others, but the last iteration's choice first. */
static inline void root_order(const Search *s, Root *root) {
    MoveQueue queue;
    queue_fill(&queue, s, root->state, root->depth, root->previous_move);
    for (Move move; queue_next(&queue, &move);)
        root->order[queue.tried - 1] = entry_index(queue.entries[queue.tried - 1]);
}
