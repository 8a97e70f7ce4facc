/* Whether games were played without a move that gave away a win or a draw. */
#pragma once

#include "harness/players/player.h"

/* Its reference search has one budget for all games. */
typedef struct {
    const Variant *variant;
    Player reference;
    uint64_t nodes;
} Judge;

/* False if the game has no outcomes to prove. Close it even then. */
bool judge_open(Judge *judge, const Variant *variant);
void judge_close(Judge *judge);

/* False unless it is proved that the game came to its end, and no move changed the outcome. */
bool judge_finds_perfect(Judge *judge, const char *opening, const char *moves);
