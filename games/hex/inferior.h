/* Hex's inferior cells (Hayward and van Rijswijck, 2006): those that a solver need not try.
 *
 * A cell is dead if its colour cannot change who wins. Its six neighbours show that in three ways,
 * turned at will, and with either side as X. An edge counts as stones, and ? is anything:
 *
 *       X X         X X         X X
 *      X . X       ? . X       ? . ?
 *       ? ?         O ?         O O
 */
#pragma once

#include "games/hex/board.h"

/* For each way, the cells whose neighbour that way is one side's. */
typedef struct {
    Wide ways[HEX_WAYS];
} HexRing;

ALWAYS_INLINE HexRing hex_ring(const Rules *rules, int side, Wide stones) {
    const Wide near = rules->near_edges[side], far = rules->far_edges[side];
    const HexRing edges =
        side ? (HexRing){{far, 0, near, near, 0, far}} : (HexRing){{0, far, far, 0, near, near}};
    HexRing ring;
#pragma GCC unroll 6
    for (int way = 0; way < HEX_WAYS; way++)
        ring.ways[way] = edges.ways[way] | hex_step(stones, way + 3);
    return ring;
}

/* The cells that are dead if their neighbour this way is `own`'s. */
ALWAYS_INLINE Wide hex_killed_from(const HexRing *own, const HexRing *other, int way) {
    Wide x[HEX_WAYS], o[HEX_WAYS]; /* round the cell, from that neighbour on */
#pragma GCC unroll 6
    for (int i = 0; i < HEX_WAYS; i++) {
        x[i] = own->ways[(way + i) % HEX_WAYS];
        o[i] = other->ways[(way + i) % HEX_WAYS];
    }
    const Wide fours = (x[1] & x[2] & (x[3] | x[5])) | (x[4] & x[5] & (x[3] | x[1]));
    const Wide threes =
        (x[1] & x[2] & o[4]) | (x[1] & x[5] & o[3]) | (x[4] & x[5] & o[2]) | (o[2] & o[3] & o[4]);
    const Wide pairs = (x[1] & o[3] & o[4]) | (x[5] & o[2] & o[3]);
    return fours | threes | pairs;
}

typedef struct {
    Wide captured; /* as good as the side's stones already */
    Wide killable; /* if the opponent plays there, the side's reply makes that stone dead */
} HexInferior;

/* Two cells side by side are captured if a stone on either kills the other. */
NEVER_INLINE HexInferior hex_inferior(const Rules *rules, int side, Wide own, Wide other) {
    const Wide empty = rules->board & ~(own | other);
    const HexRing own_ring = hex_ring(rules, side, own);
    const HexRing other_ring = hex_ring(rules, !side, other);
    Wide killed[HEX_WAYS];
    HexInferior inferior = {0};
#pragma GCC unroll 6
    for (int way = 0; way < HEX_WAYS; way++) {
        killed[way] = empty & hex_killed_from(&own_ring, &other_ring, way);
        inferior.captured |= killed[way] & own_ring.ways[way]; /* dead already */
        inferior.killable |= killed[way] & hex_step(empty, way + 3);
    }
#pragma GCC unroll 6
    for (int way = 0; way < HEX_WAYS; way++)
        inferior.captured |= killed[way] & hex_step(killed[(way + 3) % HEX_WAYS], way + 3);
    return inferior;
}

/* The side's stones, with all that they capture, and all that those capture in turn. */
static inline Wide hex_with_captured(const Rules *rules, int side, Wide own, Wide other) {
    for (Wide captured; (captured = hex_inferior(rules, side, own, other).captured);)
        own |= captured;
    return own;
}

/* The stones of the mover and of the opponent. */
typedef struct {
    Wide mine, theirs;
} HexStones;

/* A board with the same winner, on which no empty cell is dead or captured. */
static inline HexStones hex_filled_in(const Rules *rules, int mover, HexStones stones) {
    for (;;) {
        stones.theirs = hex_with_captured(rules, !mover, stones.theirs, stones.mine);
        const Wide mine = hex_with_captured(rules, mover, stones.mine, stones.theirs);
        if (mine == stones.mine) return stones;
        stones.mine = mine;
    }
}

/* A move is at least as good as one to any cell that it captures. Those are dropped one move at a
 * time, so that of two that capture each other one stays. */
static inline Wide hex_undominated(const Rules *rules, int side, HexStones stones, Wide moves) {
    for (Wide rest = moves; rest; rest &= moves & (rest - 1)) {
        const Wide move = wide_lowest(rest);
        moves &= move | ~hex_with_captured(rules, side, stones.mine | move, stones.theirs);
    }
    return moves;
}
