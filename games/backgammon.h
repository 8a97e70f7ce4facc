/* Backgammon: one game, with no cube, no gammons and no special first roll. A move is a whole turn.
 * A roll is 8 times its higher die, plus its lower. */
#pragma once

#include <stddef.h>

#include "games/chance.h"

#define GAME_MAX_MOVES 3060 /* the ways to share four steps among 15 checkers */
#define GAME_MAX_ROLLS 21
#define GAME_MOVE_RANGE PLAY_RANGE
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_CHANCE
#define GAME_HAS_HINT
#define GAME_OUTLASTS_SEARCH

#include "games/backgammon/plays.h"

struct Rules {
    bool has_no_options;
};

struct State {
    Checkers mine, theirs;
    uint8_t high, low; /* the dice; 0 before the roll */
    uint16_t mover;    /* 0 is X, who begins */
};

static inline Move roll_of(int high, int low) { return 8 * high + low; }

static inline bool game_awaits_roll(const State *state) { return !state->high; }

static inline int game_roll_weight(const Rules *rules UNUSED, const State *state UNUSED,
                                   Move roll) {
    return roll / 8 == roll % 8 ? 1 : 2;
}

static inline void game_moves(const Rules *rules UNUSED, const State *state, MoveList *moves) {
    if (!game_awaits_roll(state)) {
        plays_find(&state->mine, &state->theirs, state->high, state->low, moves);
        return;
    }
    moves_clear(moves);
    for (int high = 1; high <= 6; high++)
        for (int low = 1; low <= high; low++)
            moves_add(moves, roll_of(high, low));
}

/* Large, so all its callers share one copy. */
NEVER_INLINE void make_play(const State *state, Move play, State *next) {
    const Steps steps = steps_of(play, state->high, state->low);
    *next = (State){state->theirs, state->mine, .mover = state->mover ^ 1};
    for (int i = 0; i < steps.count; i++) {
        checkers_move(&next->theirs, steps.from[i], steps.to[i]);
        checkers_hit(&next->mine, steps.to[i]);
    }
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    if (!game_awaits_roll(state)) {
        make_play(state, move, next);
        return;
    }
    *next = *state;
    next->high = (uint8_t)(move / 8);
    next->low = (uint8_t)(move % 8);
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return !state->theirs.occupied;
}

static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED,
                                int ply UNUSED) {
    return -SCORE_WIN;
}

static inline int game_mover(const State *state) { return state->mover; }

#include "games/backgammon/terms.h"

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return chance_score(chance_of_lead(terms_sum(game_terms(rules, state))));
}

/* By the evaluation, unless that is all the search would do for the move: then by the pips that it
 * costs the other side, the points that it makes, and the blots that it leaves. */
NEVER_INLINE int hint_of_play(const State *state, Move play, int depth) {
    State next;
    make_play(state, play, &next);
    const Checkers *mine = &next.theirs;
    if (!mine->occupied) return 1000 * HINT_SURE;
    if (depth > 1) return -HINT_SURE / 4 * terms_sum(game_terms(NULL, &next));
    const int shape = 2 * bits_count(mine->made) - bits_count(mine->occupied) + mine->on[OFF];
    return HINT_SURE / 4 * (next.mine.pips - state->theirs.pips + 4 * shape);
}

static inline int game_hint(const Rules *rules UNUSED, const State *state, Move move, int depth) {
    return hint_of_play(state, move, depth);
}
