/* What the solver may know of Hex: connections that cannot be broken, and so where one must play.
 */
#pragma once

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_CANDIDATES
#define GAME_HAS_PROMISE

static inline Wide hex_two_of(Wide cells) {
    return wide_lowest(cells) | wide_lowest(cells & (cells - 1));
}

/* True if chains of `own` lead from edge to edge, each tied to the ones before by two empty cells
 * of its own. `carrier` gets those cells. It ties greedily, and so may miss a connection. */
NEVER_INLINE bool hex_is_tied(const Rules *rules, int side, Wide own, Wide empty, Wide *carrier) {
    Wide reached = hex_chain(own & rules->near_edges[side], own);
    Wide free = empty;
    Wide beside = hex_around(reached) | rules->near_edges[side];
    for (Wide untried = own & ~reached; !(reached & rules->far_edges[side]);) {
        const Wide at_edge = beside & free & rules->far_edges[side];
        if (wide_has_several(at_edge)) {
            free ^= hex_two_of(at_edge);
            break;
        }
        const Wide near = hex_around(beside & free) & untried;
        if (!near) return false;
        const Wide chain = hex_chain(wide_lowest(near), own);
        const Wide between = hex_around(chain) & beside & free;
        untried &= ~chain;
        if (!wide_has_several(between)) continue;
        free ^= hex_two_of(between);
        reached |= chain;
        beside |= hex_around(chain);
        untried = own & ~reached;
    }
    *carrier = empty ^ free;
    return true;
}

/* Where the opponent of `side` must play, to stop every connection that one more stone would tie.
 * If `wants_any`, it only tells whether there is such a stone, by giving fewer than all cells. */
NEVER_INLINE Wide hex_must_play(const Rules *rules, int side, Wide own, Wide empty,
                                bool wants_any) {
    Wide region = rules->board, carrier;
    /* Each stone takes a side two rows further at most. */
    if (2 * wide_count(own) + 3 < rules->size) return region;
    for (Wide rest = empty; rest && region; rest &= rest - 1) {
        const Wide stone = wide_lowest(rest);
        if (!hex_is_tied(rules, side, own | stone, empty ^ stone, &carrier)) continue;
        region &= wants_any ? 0 : carrier | stone;
    }
    return region;
}

static inline int game_plies_left(const Rules *rules, const State *state) {
    return wide_count(hex_empty(rules, state));
}

static inline Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold UNUSED) {
    const Wide empty = hex_empty(rules, state);
    if (!hex_must_play(rules, state->mover, state->mine, empty, true))
        return (Bounds){SCORE_WIN, SCORE_WIN};
    const bool is_lost = !hex_must_play(rules, !state->mover, state->theirs, empty, false);
    return (Bounds){-SCORE_WIN, is_lost ? -SCORE_WIN : SCORE_WIN};
}

/* A stone that wins faster than the opponent does breaks its connections too, since both cannot
 * win. */
static inline void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    const Wide empty = hex_empty(rules, state);
    const Wide region = empty & hex_must_play(rules, !state->mover, state->theirs, empty, false);
    *moves = region ? region : wide_lowest(empty);
}

/* The move that leaves the fewest replies. */
static inline int game_promise(const Rules *rules, const State *state, Move move,
                               const State *next) {
    const Wide empty = hex_empty(rules, next);
    return game_hint(rules, state, move, 1) -
           32 * wide_count(empty & hex_must_play(rules, state->mover, next->theirs, empty, false));
}
