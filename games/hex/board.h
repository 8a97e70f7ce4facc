/* Hex's board. X, who is mover 0, joins the top to the bottom, and O the left to the right.
 *
 *      a1 b1 c1
 *       a2 b2 c2
 *        a3 b3 c3
 */
#pragma once

#include "games/support/wide.h"
#include "games/types.h"

struct Rules {
    Wide board, near_edges[2], far_edges[2];
    Wide middles[3];                /* ever smaller */
    uint8_t centrality[WIDE_CELLS]; /* higher towards the centre and the short diagonal */
    int size;
};

struct State {
    Wide mine, theirs;
    Wide joined; /* the stones of either side that are joined to its near edge */
    int mover;
    Move last; /* for playouts; it is not printed, so no search from here may depend on it */
};

enum { HEX_WAYS = 6 };

/* One step, with the ways in their order round a cell. Cells off the board may come out. */
ALWAYS_INLINE Wide hex_step(Wide cells, int way) {
    const Wide may_go_left = cells & ~WIDE_FIRST_COLUMN;
    const Wide may_go_right = cells & ~(WIDE_FIRST_COLUMN << (WIDE_ROW - 1));
    switch (way % HEX_WAYS) {
    case 0: return may_go_right << 1;
    case 1: return cells << WIDE_ROW;
    case 2: return may_go_left << (WIDE_ROW - 1);
    case 3: return may_go_left >> 1;
    case 4: return cells >> WIDE_ROW;
    default: return may_go_right >> (WIDE_ROW - 1);
    }
}

ALWAYS_INLINE Wide hex_around(Wide cells) {
    const Wide down = cells | hex_step(cells, 3);
    const Wide up = cells | hex_step(cells, 0);
    return down | up | down << WIDE_ROW | up >> WIDE_ROW;
}

/* The stones that are joined to `seeds`, which are some of them. */
ALWAYS_INLINE Wide hex_chain(Wide seeds, Wide stones) {
    for (Wide grown; (grown = hex_around(seeds) & stones) != seeds;)
        seeds = grown;
    return seeds;
}

static inline bool hex_is_joined(const Rules *rules, int side, Wide stones) {
    return hex_chain(stones & rules->near_edges[side], stones) & rules->far_edges[side];
}

static inline Wide hex_empty(const Rules *rules, const State *state) {
    return rules->board & ~(state->mine | state->theirs);
}

/* The cells that two empty ones join to `cells`: if the opponent takes one, the other still does.
 */
ALWAYS_INLINE Wide hex_bridged(Wide cells, Wide empty) {
    Wide reached = 0;
#pragma GCC unroll 6
    for (int way = 0; way < HEX_WAYS; way++)
        reached |= hex_step(hex_step(cells, way) & empty, way + 1) &
                   hex_step(hex_step(cells, way + 1) & empty, way);
    return reached;
}

/* The cells that touch two empty cells of an edge. */
ALWAYS_INLINE Wide hex_bridged_to_edge(Wide edge, Wide empty, int side, bool is_far) {
    const int way = side ? (is_far ? 2 : 5) : (is_far ? 4 : 1);
    return hex_step(edge & empty, way) & hex_step(edge & empty, way + 1);
}
