/* What a script's interpreter provides, so that games/scripted.h can be a game. */
#pragma once

#include "games/gauge.h"

enum { SCRIPTED_MAX_MOVES = 1000, SCRIPTED_MOVE_RANGE = 65000 };

typedef struct ScriptedState {
    uint64_t serial;                      /* by which the script finds it */
    const struct ScriptedState *previous; /* NULL at the start */
    uint16_t move;                        /* that led here */
    uint8_t mover;
    bool is_over, awaits_roll;
    uint8_t rolls_in_a_row; /* that led here */
    int32_t result;         /* then 1, 0 or -1 for the mover */
} ScriptedState;

typedef struct {
    void *script;
    int (*moves)(void *script, const ScriptedState *state, uint16_t *moves);
    void (*play)(void *script, const ScriptedState *state, Move move, ScriptedState *next);
    uint64_t (*key)(void *script, const ScriptedState *state);
    double (*estimate)(void *script, const ScriptedState *state);            /* or NULL */
    int (*roll_weight)(void *script, const ScriptedState *state, Move roll); /* NULL without dice */
} ScriptedRules;
