/* An engine for Nim alone. It reads the heaps, so it would compile for no other game. */
#include "engines/support/root.h"

static int nim_sum(const State *state) {
    int sum = 0;
    for (int heap = 0; heap < state->heap_count; heap++)
        sum ^= nim_size(state, heap);
    return sum;
}

static SearchResult search(const SearchRequest *request) {
    const Rules *rules = game_rules(request->rules);
    Root root;
    root_open(&root, rules, request->state);
    for (int i = 0; i < root.count; i++) {
        State child;
        game_play(rules, request->state, root.moves[i], &child);
        if (nim_sum(&child) == 0) return (SearchResult){.move = root.moves[i]};
    }
    return (SearchResult){.move = root.moves[0]};
}

const Engine ENGINE = {.name = "bouton",
                       .summary = "Leaves a nim-sum of zero, if it can",
                       .only_plays = true,
                       .search = search};
