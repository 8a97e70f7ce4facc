#include "games/support/in_place.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A state may point to the one that it was played from, which must then outlive it. Nothing tells
 * when it is no longer needed, so it is never freed. */
void play_in_place(PlayFunction *play, size_t size, const Rules *rules, Move move, State *state) {
    void *before = memcpy(memory_aligned(size), state, size);
    play(rules, before, move, state);
    const bool is_pointed_to = memmem(state, size, &before, sizeof before);
    if (!is_pointed_to) free(before);
} // NOLINT(clang-analyzer-unix.Malloc): the state holds it
