/* Keeping the part of a Monte Carlo tree that the game goes on into, from one move to the next. */
#pragma once

#include <string.h>

#include "engines/support/tree_proofs.h"

/* Plays the node's move, without counting it, and notes the position that it reaches. */
NEVER_INLINE void note_next_root(SearchTree *tree, const Node *node) {
    tree_play(tree, node->move);
    tree->search.meter.counters.interior--;
    tree->next_keys[tree->next_count] =
        game_key(search_rules(&tree->search), &tree->line[tree->plies], MAX_DEPTH);
    tree->next_roots[tree->next_count++] = node;
}

/* After a search: the next may begin after the chosen move, or after a reply to it. */
static inline void tree_note_next_roots(SearchTree *tree, const Node *chosen) {
    tree->next_count = 0;
    tree->plies = 0;
    note_next_root(tree, chosen);
    const Node *replies = children_of(tree, chosen);
    for (const Node *reply = replies; reply < replies + chosen->child_count; reply++) {
        if (!reply->child_count) continue;
        note_next_root(tree, reply);
        tree->plies--; /* takes the reply back */
    }
}

/* Before a search: makes `state` the root, in the other half of the memory, with whatever the last
 * search grew below it. */
static inline void tree_take_root(SearchTree *tree, const State *state) {
    const bool was_first_half = tree->nodes == tree->room;
    const Node *old = tree->room + (was_first_half ? 0 : tree->capacity);
    Node *nodes = tree->room + (was_first_half ? tree->capacity : 0);
    tree->nodes = nodes;

    nodes[0] = (Node){0};
    if (tree_option(tree, OPTION_REUSE)) {
        const uint64_t key = game_key(search_rules(&tree->search), state, MAX_DEPTH);
        for (int i = 0; i < tree->next_count; i++)
            if (tree->next_keys[i] == key) nodes[0] = *tree->next_roots[i];
    }

    /* Copy breadth first: the new nodes are their own queue. */
    tree->count = 1;
    for (Node *node = nodes; node < nodes + tree->count; node++) {
        memcpy(&nodes[tree->count], &old[node->first_child], node->child_count * sizeof(Node));
        node->first_child = tree->count;
        tree->count += node->child_count;
    }
    tree->line[0] = *state;
    tree->path[0] = nodes;

    /* Whose move led here is forgotten, so the root's outcome is worked out again. */
    nodes[0].outcome = UNPROVED;
    if (nodes[0].child_count) prove_by_children(tree, 0);
}
