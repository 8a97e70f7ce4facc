/* Playouts that answer the last move, as MoGo's did (Gelly, Wang, Munos and Teytaud, 2006): they
 * capture or save what is in atari, and then play good shape beside it. */
#pragma once

#include "games/go/board.h"

#define GAME_HAS_PLAYOUT_MOVE

/* The chain's liberties, as soon as it has two. */
ALWAYS_INLINE Wide go_few_liberties(Wide *chain, Wide stones, Wide empty) {
    for (;;) {
        const Wide beside = go_beside(*chain);
        const Wide liberties = beside & empty;
        const Wide grown = *chain | (beside & stones);
        if (wide_has_several(liberties) || grown == *chain) return liberties;
        *chain = grown;
    }
}

/* The last liberties of the chains with a stone among `seeds`. `threatened` gets those chains. */
static inline Wide go_last_liberties(Wide seeds, Wide stones, Wide empty, Wide *threatened) {
    Wide last = 0;
    while (seeds) {
        Wide chain = wide_lowest(seeds);
        const Wide liberties = go_few_liberties(&chain, stones, empty);
        if (!wide_has_several(liberties)) {
            last |= liberties;
            *threatened |= chain;
        }
        seeds &= ~chain;
    }
    return last;
}

/* Legal, and it leaves no more than `spare` stones in atari unless it captures. */
static inline bool go_is_safe(const State *state, Wide point, Wide empty, int spare) {
    Wide chain = point;
    const Wide liberties = go_few_liberties(&chain, state->mine, empty ^ point);
    return wide_has_several(liberties) || go_captured(point, state->theirs, empty ^ point) ||
           (liberties && wide_count(chain) <= spare);
}

/* The three by three points round one, as nine bits. */
ALWAYS_INLINE unsigned go_square(Wide stones, int point) {
    const unsigned rows = (unsigned)(stones << (WIDE_ROW + 1) >> point);
    return (rows & 7) | (rows >> (WIDE_ROW - 3) & 070) | (rows >> (2 * WIDE_ROW - 6) & 0700);
}

ALWAYS_INLINE bool go_is_good_shape(const Rules *rules, const State *state, int point) {
    const unsigned shape = go_square(state->mine | ~rules->board, point) << 9 |
                           go_square(state->theirs | ~rules->board, point) | rules->beyond[point];
    return rules->shapes[shape / 64] >> shape % 64 & 1;
}

ALWAYS_INLINE Move go_pick_safe(const State *state, Wide points, Wide empty, int spare,
                                Random *random) {
    while (points) {
        const Move move = wide_pick(points, random);
        if (go_is_safe(state, wide_at(move), empty, spare)) return move;
        points ^= wide_at(move);
    }
    return GO_PASS;
}

NEVER_INLINE Move game_playout_move(const Rules *rules, const State *state, Random *random) {
    enum { LARGEST_SACRIFICE = 4 }; /* which may kill a group from inside */
    const Wide empty = go_empty(rules, state);
    const Wide open = empty & ~go_superko(rules, state);
    const Wide last = wide_at(state->last) & rules->board;
    const Wide around = last | go_beside(last) | go_diagonal(last);
    Wide taken = 0, threatened = 0;
    Wide urgent = go_last_liberties(around & state->theirs, state->theirs, empty, &taken) |
                  go_last_liberties(go_beside(last) & state->mine, state->mine, empty, &threatened);
    if (threatened)
        urgent |=
            go_last_liberties(go_beside(threatened) & state->theirs, state->theirs, empty, &taken);
    Move move = go_pick_safe(state, urgent & open, empty, 0, random);
    if (move != GO_PASS) return move;

    Wide shapely = 0;
    for (Wide rest = around & open; rest; rest &= rest - 1)
        if (go_is_good_shape(rules, state, wide_first(rest))) shapely |= wide_lowest(rest);
    move = go_pick_safe(state, shapely, empty, 0, random);
    if (move != GO_PASS) return move;

    const Wide sensible = open & ~go_eyes(rules, state->mine, state->theirs);
    return go_pick_safe(state, sensible, empty, LARGEST_SACRIFICE, random);
}
