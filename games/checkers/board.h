/* The board of checkers, and its captures. Square n is bit n - 1 + (n - 1) / 8: with an unused bit
 * after every eight, a step is 4 or 5 bits from any square. Black, mover 0, goes up the numbers.
 *
 *         0   1   2   3
 *       4   5   6   7
 *         9  10  11  12
 *      13  14  15  16
 */
#pragma once

#include "games/support/bits.h"
#include "games/types.h"

enum { CHECKERS_WAYS = 4, CHECKERS_BITS = 35, MOST_JUMPS = 12 };
static const Bits CHECKERS_BOARD = 0x7fbfdfeff, CHECKERS_HOMES[2] = {0xf, 0x780000000};
static const int CHECKERS_STEPS[CHECKERS_WAYS] = {4, 5, -5, -4};

struct Rules {
    char none;
};

struct State {
    Bits mine, theirs, kings;
    const State *previous;
    uint8_t mover;
    uint8_t clock;   /* plies since a capture or a man's move */
    uint8_t repeats; /* how often it has occurred before */
};

static inline int checkers_bit(int square) { return square - 1 + (square - 1) / 8; }
static inline int checkers_square(int bit) { return bit - bit / 9 + 1; }

ALWAYS_INLINE Bits checkers_step(Bits pieces, int step) {
    return step > 0 ? pieces << step : pieces >> -step;
}

static inline Bits checkers_empty(const State *state) {
    return CHECKERS_BOARD & ~(state->mine | state->theirs);
}

/* The mover's pieces that may go that way: kings, and men if it is forwards. */
ALWAYS_INLINE Bits checkers_going(const State *state, int way) {
    return way / 2 == state->mover ? state->mine : state->mine & state->kings;
}

ALWAYS_INLINE Bits checkers_steppers(const State *state, int way) {
    return checkers_going(state, way) & checkers_step(checkers_empty(state), -CHECKERS_STEPS[way]);
}

ALWAYS_INLINE Bits checkers_jumpers(const State *state, int way) {
    const int back = -CHECKERS_STEPS[way];
    return checkers_going(state, way) &
           checkers_step(checkers_step(checkers_empty(state), back) & state->theirs, back);
}

ALWAYS_INLINE bool checkers_must_jump(const State *state) {
    return checkers_jumpers(state, 0) | checkers_jumpers(state, 1) | checkers_jumpers(state, 2) |
           checkers_jumpers(state, 3);
}

/* A capture in the making. */
typedef struct {
    Bits prey, empty; /* a captured piece stays in the way, but cannot be jumped again */
    int first_way, end_way;
    int to_skip; /* whole paths; the search ends on the one after those */
    int length;
    uint8_t path[MOST_JUMPS + 1];
} Jumping;

/* Goes on from the path's end in every way. True once it has reached the path that is wanted. A man
 * that is crowned has no way left, which ends its move. */
static inline bool checkers_jump_on(Jumping *jumping, int first_way, int end_way) {
    const int at = jumping->path[jumping->length];
    bool has_jumped = false;
    for (int way = first_way; way < end_way; way++) {
        const int step = CHECKERS_STEPS[way];
        const Bits victim = checkers_step(bit_at(at), step) & jumping->prey;
        if (!(checkers_step(victim, step) & jumping->empty)) continue;
        has_jumped = true;
        jumping->prey ^= victim;
        jumping->path[++jumping->length] = (uint8_t)(at + 2 * step);
        if (checkers_jump_on(jumping, jumping->first_way, jumping->end_way)) return true;
        jumping->prey ^= victim;
        jumping->length--;
    }
    if (has_jumped) return false;
    return jumping->to_skip-- == 0; /* a whole path ends here */
}

/* The capture after `index` others that start with that jump. With an index of -1 it finds none,
 * and `to_skip` is -1 less their number. */
static inline Jumping checkers_jump(const State *state, int from, int way, int index) {
    const bool is_king = state->kings & bit_at(from);
    Jumping jumping = {state->theirs,
                       checkers_empty(state) | bit_at(from),
                       is_king ? 0 : 2 * state->mover,
                       is_king ? CHECKERS_WAYS : 2 * state->mover + 2,
                       index,
                       .path = {(uint8_t)from}};
    checkers_jump_on(&jumping, way, way + 1);
    return jumping;
}
