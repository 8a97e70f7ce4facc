/* A game whose rules are a script's, as engines see it. The script keeps the positions, so a State
 * only says which one it is, and how to reach it again. */
#pragma once

#include "games/scripted/calls.h"

#define GAME_MAX_MOVES SCRIPTED_MAX_MOVES
#define GAME_MOVE_RANGE SCRIPTED_MOVE_RANGE
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_EXTRA_TURNS
#define GAME_HAS_CHANCE
#define GAME_CHANCE_IS_OPTIONAL
#define GAME_HAS_KEY

/* Moves are numbered as they first turn up. If two shared a slot, counts would depend on that. */
#define GAME_MOVE_SLOTS GAME_MOVE_RANGE

#include "games/support/listed_moves.h"

struct Rules {
    ScriptedRules calls;
};

struct State {
    ScriptedState handle;
};

static inline bool game_has_chance(const Rules *rules, const State *state UNUSED) {
    return rules->calls.roll_weight;
}

static inline bool game_awaits_roll(const State *state) { return state->handle.awaits_roll; }

static inline int game_roll_weight(const Rules *rules, const State *state, Move roll) {
    return rules->calls.roll_weight(rules->calls.script, &state->handle, roll);
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    moves->next = 0;
    moves->count = rules->calls.moves(rules->calls.script, &state->handle, moves->items);
}

static inline void game_play(const Rules *rules, const State *state, Move move, State *next) {
    rules->calls.play(rules->calls.script, &state->handle, move, &next->handle);
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->handle.is_over;
}

static inline Score game_result(const Rules *rules UNUSED, const State *state, int ply) {
    return state->handle.result * score_win_in(ply);
}

/* Searches get the script's own number, through a gauge. */
static inline Score game_evaluate(const Rules *rules, const State *state) {
    if (!rules->calls.estimate) return 0;
    return score_nearest(rules->calls.estimate(rules->calls.script, &state->handle));
}

static inline int game_mover(const State *state) { return state->handle.mover; }

static inline uint64_t game_key(const Rules *rules, const State *state, int depth UNUSED) {
    return rules->calls.key(rules->calls.script, &state->handle);
}
