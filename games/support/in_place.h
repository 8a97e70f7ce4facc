/* Makes game_play(rules, state, move, state) safe in the code that follows, whatever the game's own
 * game_play assumes. The build puts it before the notation of a user's game. */
#pragma once

#include <stddef.h>

#include "games/types.h"

typedef void PlayFunction(const Rules *rules, const State *state, Move move, State *next);

void play_in_place(PlayFunction *play, size_t size, const Rules *rules, Move move, State *state);

ALWAYS_INLINE void play_safely(PlayFunction *play, size_t size, const Rules *rules,
                               const State *state, Move move, State *next) {
    if (UNLIKELY(state == next))
        play_in_place(play, size, rules, move, next);
    else
        play(rules, state, move, next);
}

#define game_play(...) play_safely(game_play, sizeof(State), __VA_ARGS__)
