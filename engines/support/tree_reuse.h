/* Keeping the part of a Monte Carlo tree that the game goes on into, from one move to the next. */
#pragma once

#include <string.h>

#include "engines/support/search_tree.h"

/* Plays the node's move, without counting it, and notes the position that it reaches. */
NEVER_INLINE void note_next_root(TreeMemory *kept, const Node *node) {
    SearchTree *tree = kept->views;
    tree_play(tree, node->move);
    tree->search.meter.counters.interior--;
    kept->next_keys[kept->next_count] =
        game_key(search_rules(&tree->search), &tree->line[tree->plies], MAX_DEPTH);
    kept->next_roots[kept->next_count++] = node;
}

/* After a search: the next may begin after the chosen move, or after a reply to it. */
static inline void tree_note_next_roots(TreeMemory *kept, const Node *chosen) {
    SearchTree *tree = kept->views;
    kept->next_count = 0;
    tree->plies = 0;
    note_next_root(kept, chosen);
    const Node *replies = children_of(tree, chosen);
    for (const Node *reply = replies; reply < replies + chosen->child_count; reply++) {
        if (!reply->child_count) continue;
        note_next_root(kept, reply);
        tree->plies--; /* takes the reply back */
    }
}

/* Before a search: makes its position the root, in the other half of the memory, with whatever the
 * last search grew below it. */
static inline void tree_take_root(TreeMemory *kept, const SearchRequest *request) {
    const Node *old = kept->nodes;
    Node *nodes = kept->room + (old == kept->room ? kept->supply.capacity : 0);
    kept->nodes = nodes;

    nodes[0] = (Node){0};
    if (request->options[OPTION_REUSE]) {
        const uint64_t key = game_key(game_rules(request->rules), request->state, MAX_DEPTH);
        for (int i = 0; i < kept->next_count; i++)
            if (kept->next_keys[i] == key) nodes[0] = *kept->next_roots[i];
    }

    /* Copy breadth first: the new nodes are their own queue. */
    uint32_t count = 1;
    for (Node *node = nodes; node < nodes + count; node++) {
        if (!node->child_count) continue;
        memcpy(&nodes[count], &old[node->first_child], node->child_count * sizeof(Node));
        node->first_child = count;
        count += node->child_count;
    }
    kept->supply.count = count;

    /* Whose move led here is forgotten, so the root's outcome must be worked out again. */
    nodes[0].outcome = UNPROVED;
}
