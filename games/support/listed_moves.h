/* A MoveList for games that write their moves out. Define GAME_MAX_MOVES first. */
#pragma once

#include "games/types.h"

typedef struct {
    int next, count;
    uint16_t items[GAME_MAX_MOVES];
} MoveList;

static inline void moves_clear(MoveList *moves) { moves->next = moves->count = 0; }

static inline void moves_add(MoveList *moves, Move move) {
    moves->items[moves->count++] = (uint16_t)move;
}

static inline bool moves_next(MoveList *moves, Move *move) {
    if (moves->next == moves->count) return false;
    *move = moves->items[moves->next++];
    return true;
}
