/* Go's board: chains, liberties and captures. Mover 0 is Black. Boards are at most 10 wide, so an
 * unused column keeps the rows apart. */
#pragma once

#include "games/support/wide.h"
#include "games/types.h"

enum { GO_LARGEST = WIDE_ROW - 1, GO_PASS = WIDE_CELLS };

struct Rules {
    Wide board, rim, second_line;
    int size;
    int komi;                    /* in half points */
    uint32_t beyond[WIDE_CELLS]; /* the part of a point's shape that is off the top or the left */
    uint64_t shapes[(1 << 18) / 64]; /* a bit for each good one */
};

struct State {
    Wide mine, theirs;
    const State *previous;
    uint8_t mover;
    uint8_t passes;         /* in a row */
    uint8_t most_stones[2]; /* that each side has had so far, which bounds the search for a
                               repetition */
    int16_t last;           /* for hints and playouts; no part of the position */
};

/* The points next to these; some may be off the board. */
ALWAYS_INLINE Wide go_beside(Wide points) {
    return points << 1 | points >> 1 | points << WIDE_ROW | points >> WIDE_ROW;
}

ALWAYS_INLINE Wide go_diagonal(Wide points) {
    const Wide across = points << 1 | points >> 1;
    return across << WIDE_ROW | across >> WIDE_ROW;
}

static inline Wide go_empty(const Rules *rules, const State *state) {
    return rules->board & ~(state->mine | state->theirs);
}

static inline Wide go_stones_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

/* All of `within` that is joined to the seeds. */
ALWAYS_INLINE Wide go_flood(Wide seeds, Wide within) {
    for (Wide grown; (grown = seeds | (go_beside(seeds) & within)) != seeds;)
        seeds = grown;
    return seeds;
}

/* The seed's chain if it has no liberty, and else nothing. */
ALWAYS_INLINE Wide go_smothered(Wide seed, Wide stones, Wide empty) {
    for (;;) {
        const Wide beside = go_beside(seed);
        const Wide grown = seed | (beside & stones);
        if (beside & empty) return 0;
        if (grown == seed) return seed;
        seed = grown;
    }
}

/* What a stone on `point` takes of `theirs`. `empty` no longer has the point. */
ALWAYS_INLINE Wide go_captured(Wide point, Wide theirs, Wide empty) {
    Wide captured = 0;
    for (Wide seeds = go_beside(point) & theirs & ~go_beside(empty); seeds;
         seeds &= (seeds - 1) & ~captured)
        captured |= go_smothered(wide_lowest(seeds), theirs, empty);
    return captured;
}

ALWAYS_INLINE bool go_is_suicide(const State *state, Wide point, Wide empty) {
    return go_smothered(point, state->mine, empty ^ point) &&
           !go_captured(point, state->theirs, empty ^ point);
}

/* The points on which a stone would bring back an earlier board. A move only adds to its player's
 * stones, so that board had exactly one more of them. */
ALWAYS_INLINE Wide go_superko(const Rules *rules, const State *state) {
    const int me = state->mover, count = wide_count(state->mine);
    const Wide empty = go_empty(rules, state);
    Wide banned = 0;
    for (const State *earlier = state->previous; earlier && earlier->most_stones[me] > count;
         earlier = earlier->previous) {
        const Wide point = go_stones_of(earlier, me) ^ state->mine;
        if (point & empty && !wide_has_several(point) &&
            go_stones_of(earlier, !me) ==
                (state->theirs ^ go_captured(point, state->theirs, empty ^ point)))
            banned |= point;
    }
    return banned;
}

/* Empty points with only own stones beside them, and too few of the opponent's on the diagonals to
 * make them false. */
ALWAYS_INLINE Wide go_eyes(const Rules *rules, Wide own, Wide other) {
    const Wide left = other << 1;
    const Wide right = other >> 1;
    const Wide either = left | right;
    const Wide both = left & right;
    const Wide one = either << WIDE_ROW | either >> WIDE_ROW;
    const Wide two =
        both << WIDE_ROW | both >> WIDE_ROW | (either << WIDE_ROW & either >> WIDE_ROW);
    return rules->board &
           ~(own | other | go_beside(rules->board & ~own) | two | (one & rules->rim));
}

/* Stones, and the empty points that reach only them. */
static inline int go_area(Wide own, Wide other, Wide empty) {
    return wide_count(go_flood(own, empty) & ~go_flood(other, empty));
}

/* The mover's lead in half points, komi included, if it leads by `points` on the board. */
static inline int go_lead(const Rules *rules, const State *state, int points) {
    return 2 * points + (state->mover ? rules->komi : -rules->komi);
}

void go_fill_shapes(Rules *rules);
