/* Connect Four on two bitboards. A move is the cell where the stone lands.
 *
 * Each column has a spare bit on top, so that no line wraps from one column into the next:
 *
 *    .  .  .  .  .  .  .
 *    5 12 19 26 33 40 47
 *    4 11 18 25 32 39 46
 *    3 10 17 24 31 38 45
 *    2  9 16 23 30 37 44
 *    1  8 15 22 29 36 43
 *    0  7 14 21 28 35 42
 */
#pragma once

#include "base/random.h"
#include "games/support/cell_moves.h"

#define GAME_MAX_MOVES 32
#define GAME_MOVE_RANGE 64
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_HINT
#define GAME_HAS_URGENT_MOVES
#define GAME_HAS_KEY
#define GAME_HAS_MOVE_COUNT

struct Rules {
    Bits4 steps; /* from a cell to its neighbour, along each of the four kinds of line */
    Bits bottom, board;
    Bits odd_rows;  /* the first, third and fifth: where the first player's threats come true */
    Bits centre[3]; /* nested regions, the smallest first, where a stone lies on more lines */
    int width, height;
};

#define C4_BOTTOM(w, h) (BITS_LOWEST((w) * ((h) + 1)) / BITS_LOWEST((h) + 1))
#define C4_INSET(size, margin) ((margin) < ((size)-1) / 2 ? (margin) : ((size)-1) / 2)
#define C4_SPAN(size, margin, unit)                                                                \
    (BITS_LOWEST(((size)-2 * C4_INSET(size, margin)) * (unit)) << C4_INSET(size, margin) * (unit))
#define C4_REGION(w, h, side_margin, row_margin)                                                   \
    (C4_BOTTOM(w, h) * C4_SPAN(h, row_margin, 1) & C4_SPAN(w, side_margin, (h) + 1))
#define C4_RULES(w, h)                                                                             \
    {                                                                                              \
        .steps = {1, (Bits)(h) + 1, (Bits)(h) + 2, (Bits)(h)}, .bottom = C4_BOTTOM(w, h),          \
        .board = C4_REGION(w, h, 0, 0),                                                            \
        .odd_rows = C4_BOTTOM(w, h) * (BITS_LOWEST(h) & 0x5555555555555555),                       \
        .centre = {C4_REGION(w, h, w, 0), C4_REGION(w, h, 2, 1), C4_REGION(w, h, 1, 1)},           \
        .width = (w), .height = (h),                                                               \
    }
#define GAME_STANDARD_RULES C4_RULES(7, 6)

struct State {
    Bits mine, theirs;
};

static inline Bits c4_stones(const State *state) { return state->mine | state->theirs; }

/* Adding the bottom row carries through each column's stones, up to its first empty cell. */
static inline Bits c4_playable(const Rules *rules, Bits stones) {
    return (stones + rules->bottom) & rules->board;
}

/* Not a vector: the search branches on this at once, and plain registers answer sooner. */
static inline bool c4_has_four(const Rules *rules, Bits stones) {
    Bits fours = 0;
    for (int line = 0; line < 4; line++) {
        const Bits pairs = stones & stones >> rules->steps[line];
        fours |= pairs & pairs >> 2 * rules->steps[line];
    }
    return fours != 0;
}

/* The first cells of the fours within `cells`, for each kind of line. */
static inline Bits4 c4_lines(const Rules *rules, Bits cells) {
    const Bits4 all = bits_spread(cells);
    const Bits4 pairs = all & all >> rules->steps;
    return pairs & pairs >> 2 * rules->steps;
}

/* The cells, empty or not, on the board or not, that would complete a line of `stones`. */
static inline Bits c4_completions(const Rules *rules, Bits stones) {
    const Bits4 all = bits_spread(stones), step = rules->steps;
    const Bits4 before = all << step;
    const Bits4 two_before = before & before << step;
    const Bits4 after = all >> step, two_after = after & after >> step;
    return bits_merge((two_before & (two_before << step | after)) |
                      (two_after & (two_after >> step | before)));
}

static inline Bits c4_winning_cells(const Rules *rules, Bits stones) {
    return rules->board & c4_completions(rules, stones);
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    *moves = c4_playable(rules, c4_stones(state));
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    *next = (State){.mine = state->theirs, .theirs = state->mine | bit_at(move)};
}

static inline bool game_over(const Rules *rules, const State *state) {
    return c4_has_four(rules, state->theirs) || c4_stones(state) == rules->board;
}

static inline Score game_result(const Rules *rules, const State *state, int ply) {
    return c4_has_four(rules, state->theirs) ? -score_win_in(ply) : 0;
}

static inline int game_mover(const State *state) { return bits_count(c4_stones(state)) & 1; }

static inline int game_move_count(const Rules *rules, const State *state) {
    return c4_has_four(rules, state->theirs) ? 0 : bits_count(c4_playable(rules, c4_stones(state)));
}

/* The sum marks each column's height with one bit above the mover's stones, so it is unique. */
static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_mix(state->mine + c4_stones(state));
}

#define GAME_TERMS(TERM)                                                                           \
    TERM(threat, 4, "an empty cell that would complete a four")                                    \
    TERM(parity, 4, "more for one on its own rows: odd for the first player")                      \
    TERM(centre, 1, "a stone, once for each of three central regions that it is in")               \
    TERM(win_next, 1000, "the mover can win at once; nothing else then counts")
#include "games/support/terms.h"

/* A stone counts once for each region that it is in. The masks are the two binary digits of that
 * number.
 */
static inline int c4_centrality(const Rules *rules, Bits stones) {
    const Bits a = rules->centre[0];
    const Bits b = rules->centre[1];
    const Bits c = rules->centre[2];
    return bits_count(stones & (a ^ b ^ c)) + 2 * bits_count(stones & ((a & b) | ((a | b) & c)));
}

static inline int c4_threat_worth(Bits threats, Bits own_rows) {
    return terms_sum(
        (Terms){.threat = bits_count(threats), .parity = bits_count(threats & own_rows)});
}

static inline Bits c4_own_rows(const Rules *rules, const State *state) {
    return game_mover(state) ? ~rules->odd_rows : rules->odd_rows;
}

ALWAYS_INLINE Terms game_terms(const Rules *rules, const State *state) {
    const Bits stones = c4_stones(state);
    const Bits own_rows = c4_own_rows(rules, state);
    const Bits my_threats = c4_winning_cells(rules, state->mine) & ~stones;
    const Bits their_threats = c4_winning_cells(rules, state->theirs) & ~stones;
    if (my_threats & c4_playable(rules, stones)) return (Terms){.win_next = 1};
    return (Terms){
        .threat = bits_count(my_threats) - bits_count(their_threats),
        .parity = bits_count(my_threats & own_rows) - bits_count(their_threats & ~own_rows),
        .centre = c4_centrality(rules, state->mine) - c4_centrality(rules, state->theirs)};
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

/* Win, else block, else make threats near the centre, but never just below the opponent's. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    /* By whether the cell wins (1), and the cell above it (2). */
    static const int MINE[] = {0, 32 * HINT_SURE, -HINT_SURE, 31 * HINT_SURE},
                     THEIRS[] = {0, 16 * HINT_SURE, -8 * HINT_SURE, 8 * HINT_SURE};
    const Bits my_wins = c4_winning_cells(rules, state->mine);
    const Bits their_wins = c4_winning_cells(rules, state->theirs);
    const Bits open = rules->board & ~(c4_stones(state) | my_wins);
    const Bits made = c4_completions(rules, state->mine | bit_at(move)) & open;
    return MINE[my_wins >> move & 3] + THEIRS[their_wins >> move & 3] +
           128 * c4_centrality(rules, bit_at(move)) +
           64 * c4_threat_worth(made, c4_own_rows(rules, state));
}

static inline int game_urgent_moves(const Rules *rules, const State *state, int depth,
                                    MoveList *moves) {
    const Bits playable = c4_playable(rules, c4_stones(state));
    const Bits wins = playable & c4_winning_cells(rules, state->mine);
    const Bits blocks = playable & c4_winning_cells(rules, state->theirs);
    *moves = wins || depth > 1 ? wins : blocks;
    return bits_count(*moves);
}

#include "games/connect4/solving.h"
