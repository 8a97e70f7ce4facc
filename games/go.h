/* Go with area scoring, positional superko and no suicide. A move is a point, or GO_PASS. */
#pragma once

#include "games/go/board.h"
#include "games/go/playout.h"
#include "games/support/wide_moves.h"

#define GAME_MAX_MOVES (GO_LARGEST * GO_LARGEST + 1)
#define GAME_MOVE_RANGE (GO_PASS + 1)
#define GAME_SCORING SCORING_MARGIN
#define GAME_OUTLASTS_SEARCH
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_RANDOM_MOVE
#define GAME_HAS_BOUNDS
#define GAME_HAS_PROMISE

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    const Wide empty = go_empty(rules, state);
    *moves = (empty & ~go_superko(rules, state)) | wide_at(GO_PASS);
    /* Only a point with no empty neighbour can be suicide. */
    for (Wide closed = empty & ~go_beside(empty); closed; closed &= closed - 1)
        if (go_is_suicide(state, wide_lowest(closed), empty)) *moves &= ~wide_lowest(closed);
}

static inline void game_play(const Rules *rules, const State *state, Move move, State *next) {
    const Wide point = wide_at(move) & rules->board; /* none for a pass */
    const Wide mine = state->mine | point;
    const Wide captured = go_captured(point, state->theirs, go_empty(rules, state) ^ point);
    *next = (State){.mine = state->theirs ^ captured,
                    .theirs = mine,
                    .previous = state,
                    .mover = state->mover ^ 1,
                    .passes = (uint8_t)(point ? 0 : state->passes + 1),
                    .most_stones = {state->most_stones[0], state->most_stones[1]},
                    .last = (int16_t)move};
    if (wide_count(mine) > next->most_stones[state->mover]) next->most_stones[state->mover]++;
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->passes == 2;
}

/* An empty point that reaches both sides is in both floods, and cancels out. */
static inline Score game_result(const Rules *rules, const State *state, int ply UNUSED) {
    const Wide empty = go_empty(rules, state);
    return score_of_margin(go_lead(rules, state,
                                   wide_count(go_flood(state->mine, empty)) -
                                       wide_count(go_flood(state->theirs, empty))));
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int game_move_count(const Rules *rules, const State *state) {
    MoveList moves = 0;
    if (!game_over(rules, state)) game_moves(rules, state, &moves);
    return wide_count(moves);
}

/* False if the board of `earlier` cannot come back within `plies`. Each point that must be filled
 * takes a ply: those of its missing stones, and the liberties of the `doomed` stones, which it
 * lacks and which must be captured. A stone that fills a point that was empty is doomed in its
 * turn. */
static inline bool go_may_recur(const Rules *rules, const State *state, const State *earlier,
                                int plies) {
    const Wide empty = go_empty(rules, state);
    const Wide was_empty = go_empty(rules, earlier);
    const Wide was_mine = go_stones_of(earlier, state->mover);
    const Wide was_theirs = go_stones_of(earlier, !state->mover);
    const Wide doomed = (state->mine & ~was_mine) | (state->theirs & ~was_theirs);
    Wide filled = (was_mine & ~state->mine) | (was_theirs & ~state->theirs);
    for (;;) {
        const Wide grown = filled | (go_beside(doomed | (filled & was_empty)) & empty);
        if (wide_count(grown) > plies) return false;
        if (grown == filled) return true;
        filled = grown;
    }
}

/* Under superko a position's tree depends on its past. So the key adds in each earlier board that
 * could forbid a move within `depth` plies. */
NEVER_INLINE uint64_t game_key(const Rules *rules, const State *state, int depth) {
    uint64_t key = wide_hash(state->mine, state->theirs) + 2U * state->passes + state->mover;
    for (const State *later = state; depth && later->previous; later = later->previous) {
        if (later->passes) continue; /* the board before a pass is the same */
        const State *earlier = later->previous;
        if (depth >= WIDE_CELLS || go_may_recur(rules, state, earlier, depth))
            key += hash_mix(wide_hash(go_stones_of(earlier, 0), go_stones_of(earlier, 1)));
    }
    return key;
}

/* Any legal move but into one's own eye, without which a random game would hardly end. */
static inline Move game_random_move(const Rules *rules, const State *state, Random *random) {
    const Wide empty = go_empty(rules, state);
    Wide points = empty & ~go_eyes(rules, state->mine, state->theirs) & ~go_superko(rules, state);
    while (points) {
        const Move move = wide_pick(points, random);
        if (!go_is_suicide(state, wide_at(move), empty)) return move;
        points ^= wide_at(move);
    }
    return GO_PASS;
}

/* weak[0] gets the stones whose chains have one liberty, and weak[1] those with two. */
static inline void go_find_weak(Wide stones, Wide empty, Wide weak[2]) {
    weak[0] = weak[1] = 0;
    for (Wide rest = stones, chain; rest; rest ^= chain) {
        chain = go_flood(wide_lowest(rest), stones);
        const int liberties = wide_count(go_beside(chain) & empty);
        if (liberties <= 2) weak[liberties == 2] |= chain;
    }
}

/* In tenths of a point: the area if each empty point went to the nearer side, with eyes and
 * liberties for safety. The opponent's weak stones count for more than the mover's, since the
 * mover can capture first, or escape. */
NEVER_INLINE Score go_evaluate(const Rules *rules, const State *state) {
    enum { REACH = 3 }; /* how far a stone claims empty points */
    const Wide empty = go_empty(rules, state);
    Wide my_weak[2], their_weak[2];
    go_find_weak(state->mine, empty, my_weak);
    go_find_weak(state->theirs, empty, their_weak);
    Wide mine = state->mine, theirs = state->theirs, open = empty;
    for (int step = 0; step < REACH; step++) {
        const Wide near_mine = go_beside(mine) & open;
        const Wide near_theirs = go_beside(theirs) & open;
        mine |= near_mine & ~near_theirs;
        theirs |= near_theirs & ~near_mine;
        open &= ~(near_mine | near_theirs);
    }
    const int half_points = go_lead(rules, state, wide_count(mine) - wide_count(theirs));
    const int in_atari = 20 * wide_count(their_weak[0]) - 10 * wide_count(my_weak[0]);
    const int near_atari = 5 * wide_count(their_weak[1]) - 4 * wide_count(my_weak[1]);
    const int liberties =
        wide_count(go_beside(state->mine) & empty) - wide_count(go_beside(state->theirs) & empty);
    const int eyes = wide_count(go_eyes(rules, state->mine, state->theirs)) -
                     wide_count(go_eyes(rules, state->theirs, state->mine));
    const int on_rim =
        wide_count(state->mine & rules->rim) - wide_count(state->theirs & rules->rim);
    return 5 * half_points + in_atari + near_atari + 2 * liberties + 6 * eyes - 3 * on_rim;
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return go_evaluate(rules, state);
}

/* Captures and escapes, then replies near the last move, away from the rim; last come moves into
 * atari and into one's own eye. */
NEVER_INLINE int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    if (move == GO_PASS) return state->passes ? HINT_SURE / 2 : -HINT_SURE / 2;
    const Wide point = wide_at(move);
    const Wide empty = go_empty(rules, state) ^ point;
    const Wide beside = go_beside(point);
    const int captured = wide_count(go_captured(point, state->theirs, empty));
    if (captured) return HINT_SURE + 128 * captured;
    const Wide liberties = go_beside(go_flood(point, state->mine)) & empty;
    if (!wide_has_several(liberties)) return -HINT_SURE;
    if (point & go_eyes(rules, state->mine, state->theirs)) return -HINT_SURE;
    const bool is_reply =
        state->last != MOVE_NONE && wide_has(beside | go_diagonal(point), state->last);
    /* The opponent would capture here, so the move gets a chain out of atari. */
    const bool is_escape = go_captured(point, state->mine, empty) != 0;
    const bool is_contact = (beside & state->theirs) != 0;
    const bool is_on_rim = (point & rules->rim) != 0;
    const bool is_on_second_line = (point & rules->second_line) != 0;
    return HINT_SURE * is_escape + 128 * go_is_good_shape(rules, state, move) + 256 * is_reply +
           64 * is_contact - 256 * is_on_rim - 96 * is_on_second_line;
}

static inline Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold UNUSED) {
    const int points = rules->size * rules->size;
    return (Bounds){score_of_margin(go_lead(rules, state, -points)),
                    score_of_margin(go_lead(rules, state, points))};
}

/* The solver's move order, by the evaluation after the move. A pass goes before a move that gains
 * nothing, which keeps lines short. On 2 by 2 it goes before all but the table's move. */
static inline int game_promise(const Rules *rules, const State *state, Move move,
                               const State *next) {
    if (move == GO_PASS) return rules->size < 3 ? INT32_MAX - 1 : -game_evaluate(rules, next) + 1;
    return -game_evaluate(rules, next) + game_hint(rules, state, move, 1) / 16;
}
