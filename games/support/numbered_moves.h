/* A MoveList for games whose moves are 0, 1, 2 and so on. */
#pragma once

#include "games/types.h"

typedef struct {
    Move next, count;
} MoveList;

static inline bool moves_next(MoveList *moves, Move *move) {
    *move = moves->next++;
    return *move < moves->count;
}
