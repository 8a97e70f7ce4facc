/* What the solver may know of Hex: connections that cannot be broken, and so where one must play.
 * Part of games/hex.h. */
#pragma once

#include "games/hex/connections.h"
#include "games/hex/inferior.h"

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_SLOW_BOUNDS
#define GAME_HAS_CANDIDATES
#define GAME_HAS_PROMISE
#define GAME_HAS_CLASS_KEY

static inline int game_plies_left(const Rules *rules, const State *state) {
    return wide_count(hex_empty(rules, state));
}

static inline HexStones hex_stones(const Rules *rules, const State *state) {
    return hex_filled_in(rules, state->mover, (HexStones){state->mine, state->theirs});
}

/* The mustplay: the cells that break all of the opponent's connections, and that no reply kills. If
 * the mover can win, one of them does. The rules never change, so it is `const`, and two hooks in a
 * row share one call. */
__attribute__((const)) NEVER_INLINE Wide hex_must_play(const Rules *rules, int mover, Wide mine,
                                                       Wide theirs) {
    const HexStones stones = hex_filled_in(rules, mover, (HexStones){mine, theirs});
    if (hex_is_joined(rules, mover, stones.mine)) return rules->board & ~(mine | theirs);
    const Wide empty = rules->board & ~(stones.mine | stones.theirs);
    const Wide killable = hex_inferior(rules, !mover, stones.theirs, stones.mine).killable;
    const HexThreats threats = hex_threats(rules, !mover, stones.theirs, stones.mine, false);
    return empty & ~killable & threats.must_play;
}

ALWAYS_INLINE Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold UNUSED) {
    const bool is_lost = !hex_must_play(rules, state->mover, state->mine, state->theirs);
    return (Bounds){-SCORE_WIN, is_lost ? -SCORE_WIN : SCORE_WIN};
}

/* The key of a connection, or else the mustplay. Any move will do if the game is decided. */
static inline void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    const HexStones stones = hex_stones(rules, state);
    const HexThreats own = hex_threats(rules, state->mover, stones.mine, stones.theirs, true);
    *moves = own.key;
    if (!own.key && own.must_play) {
        const Wide must_play = hex_must_play(rules, state->mover, state->mine, state->theirs);
        *moves = hex_undominated(rules, state->mover, stones, must_play);
    }
    if (!*moves) *moves = wide_lowest(hex_empty(rules, state));
}

/* The move that leaves the fewest replies, and the best position. */
ALWAYS_INLINE int game_promise(const Rules *rules, const State *state UNUSED, Move move UNUSED,
                               const State *next) {
    const Wide replies = hex_must_play(rules, next->mover, next->mine, next->theirs);
    return -32 * wide_count(replies) - hex_evaluate(rules, next);
}

/* The board turned half round. */
static inline Wide hex_turned(const Rules *rules, Wide cells) {
    const int last = (rules->size - 1) * (WIDE_ROW + 1);
    Wide turned = 0;
    for (; cells; cells &= cells - 1)
        turned |= wide_at(last - wide_first(cells));
    return turned;
}

/* Boards that are the same once filled in, either way round. */
static inline uint64_t game_class_key(const Rules *rules, const State *state) {
    const HexStones stones = hex_stones(rules, state);
    const uint64_t key = wide_hash(stones.mine, stones.theirs);
    const uint64_t turned =
        wide_hash(hex_turned(rules, stones.mine), hex_turned(rules, stones.theirs));
    return hash_pair(key + turned, (uint64_t)state->mover);
}
