/* The optional hooks of the game contract that only a search to the end may use, since they can
 * change a depth-limited value. Each has a default; a game that has its own defines the guard. */
#pragma once

#include "games/game.h"

#ifndef GAME_HAS_PLIES_LEFT
/* The most plies that the game can still last, passes aside. */
static inline int game_plies_left(const Rules *rules UNUSED, const State *state UNUSED) {
    return MAX_DEPTH;
}
#endif

/* With fewer plies left than these, the table does not repay a look-up for a position, or one for
 * each of its children before any is searched. */
#ifndef GAME_TABLE_PLIES
#define GAME_TABLE_PLIES 0
#endif
#ifndef GAME_PEEK_PLIES
#define GAME_PEEK_PLIES 0
#endif

/* With fewer plies left than this, a position is soon met again or never. It then goes into a small
 * table that stays in the processor's cache. */
#ifndef GAME_NEAR_PLIES
#define GAME_NEAR_PLIES 0
#endif

/* Every final margin is a multiple of this. */
#ifndef GAME_MARGIN_STEP
#define GAME_MARGIN_STEP 1
#endif

#ifndef GAME_HAS_BOUNDS
/* What the true value of an unfinished position must lie within, as seen without a search. The
 * question is whether it reaches `threshold`, so bounds that cannot answer that may be skipped. */
static inline Bounds game_bounds(const Rules *rules UNUSED, const State *state UNUSED, int ply,
                                 Score threshold UNUSED) {
    const Scoring scoring = GAME_SCORING;
    const Score most =
        scoring == SCORING_WINS ? score_win_in(WINS_ARE_FLAT ? 0 : ply + 1) : SCORE_INFINITE;
    return (Bounds){-most, most};
}
#endif

/* Bounds that are a search of their own. Each call then counts as a leaf, and waits on the limits.
 */
#ifdef GAME_HAS_SLOW_BOUNDS
enum { BOUNDS_ARE_SLOW = true };
#else
enum { BOUNDS_ARE_SLOW = false };
#endif

#ifndef GAME_HAS_CANDIDATES
/* Some of the moves, among them a best one. */
static inline void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    game_moves(rules, state, moves);
}
#endif

#ifndef GAME_HAS_PROMISE
/* Higher for a move, from `state` to `next`, that looks quicker to prove good. */
static inline int game_promise(const Rules *rules, const State *state, Move move,
                               const State *next UNUSED) {
    return game_hint(rules, state, move, MAX_DEPTH);
}
#endif

#ifndef GAME_HAS_CLASS_KEY
/* Equal for positions of the same true value apart from game_banked: mirror images, say. */
static inline uint64_t game_class_key(const Rules *rules, const State *state) {
    return game_key(rules, state, MAX_DEPTH);
}
#endif

#ifndef GAME_HAS_BANKED
/* The part of the mover's final margin that no move can change. */
static inline int game_banked(const Rules *rules UNUSED, const State *state UNUSED) { return 0; }
#endif

#ifndef GAME_HAS_FINISH
/* True if the game has searched the last few plies itself. `bound` is then a lower bound at or
 * above the threshold or an upper bound below it, and the positions entered are added to `tally`.
 */
static inline bool game_finish(const Rules *rules UNUSED, const State *state UNUSED,
                               Score threshold UNUSED, Score *bound UNUSED,
                               NodeTally *tally UNUSED) {
    return false;
}
#endif
