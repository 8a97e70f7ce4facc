/* The notation of trees that are made from a hash: t7 is the root of tree number 7, and t7.0.2 is
 * child 2 of its child 0. Include it after the game's header, whose Rules have `seed`, and whose
 * State has `hash`, `parent` and `step`. */
#pragma once

#include <stdlib.h>

#include "base/text.h"
#include "games/support/notation.h"

static inline bool path_parse(const Rules *rules, const char *text, ParsedPosition *parsed,
                              Error *error) {
    if (!*text) text = "t0";
    int64_t number;
    if (to_lower(*text++) != 't' || !is_digit(*text) || !text_take_integer(&text, &number) ||
        number == INT64_MAX)
        return error_set(error,
                         "write a position as t7 (tree 7), or t7.0.2 for a node below its root");
    State *path = parsed->storage = calloc(1 + strspn(text, ".0123456789"), sizeof(State));
    if (!path) return error_fail(error, "out of memory");

    *path = (State){.hash = hash_pair(rules->seed, (uint64_t)number), .step = number};
    for (; *text == '.'; path++) {
        text++;
        const int steps = (int)(path - (State *)parsed->storage);
        if (steps == MAX_DEPTH || game_over(rules, path))
            return error_set(error, "the path is longer than %d moves", steps);
        MoveList children;
        game_moves(rules, path, &children);
        if (!is_digit(*text) || !text_take_integer(&text, &number) || number >= children.count)
            return error_set(error, "move %d is not a child from 0 to %d", steps + 1,
                             children.count - 1);
        game_play(rules, path, (Move)number, path + 1);
    }
    *parsed->state = *path;

    parsed->rest = text;
    return true;
}

static inline void path_print(const Rules *rules, const State *state, FILE *out) {
    if (state->parent) path_print(rules, state->parent, out);
    fprintf(out, "%c%lld", state->parent ? '.' : 't', (long long)state->step);
}

static inline void path_print_sample(const Rules *rules UNUSED, Random *random, FILE *out) {
    fprintf(out, "t%lld", (long long)(random_next(random) >> 16));
}

#define TREE_PATH_NOTATION                                                                         \
    .notation = "position t7 (the root of tree 7), move 0 (the first child)", .parse = path_parse, \
    .print = path_print, .name_move = name_by_number, .print_sample = path_print_sample
