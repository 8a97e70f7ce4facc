/* What a solver can know of k in a row without searching. Part of games/mnk/board.h. */
#pragma once

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_CANDIDATES

static inline int game_plies_left(const Rules *rules, const State *state) {
    return bits_count(mnk_empty(rules, state));
}

/* The cells of these lines. */
static inline Bits mnk_cells_of(const Rules *rules, Bits4 lines) {
    Bits4 cells = lines;
    for (int i = 1; i < rules->k; i++) {
        lines <<= rules->steps;
        cells |= lines;
    }
    return bits_merge(cells);
}

/* Win, else block. A cell on no open line is as good as a pass, and a stone never harms its owner.
 */
static inline void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    const Bits empty = mnk_empty(rules, state);
    const OpenLines mine = mnk_open_lines(rules, state->mine, state->theirs);
    const OpenLines theirs = mnk_open_lines(rules, state->theirs, state->mine);
    const Bits wins = empty & mnk_cells_of(rules, mine.lack_one);
    const Bits blocks = empty & mnk_cells_of(rules, theirs.lack_one);
    const Bits useful = empty & mnk_cells_of(rules, mine.all | theirs.all);
    *moves = wins ? wins : blocks ? blocks : useful ? useful : empty;
}

/* At least 8 times the sum over open lines of 2^-(stones lacking). While that sum is below 1, an
 * opponent who is to move can block every line (Erdős and Selfridge, 1973). */
static inline int mnk_danger(OpenLines lines) {
    return mnk_count_lines(lines.all) + mnk_count_lines(lines.lack_two) +
           2 * mnk_count_lines(lines.lack_one);
}

static inline Score mnk_win_in(const Rules *rules, int plies) {
    return score_win_in(rules->flat ? 0 : plies);
}

static inline Bounds game_bounds(const Rules *rules, const State *state, int ply,
                                 Score threshold UNUSED) {
    const OpenLines mine = mnk_open_lines(rules, state->mine, state->theirs);
    const OpenLines theirs = mnk_open_lines(rules, state->theirs, state->mine);
    if (bits_merge(mine.lack_one))
        return (Bounds){mnk_win_in(rules, ply + 1), mnk_win_in(rules, ply + 1)};
    const Bits blocks = mnk_empty(rules, state) & mnk_cells_of(rules, theirs.lack_one);
    if (blocks & (blocks - 1))
        return (Bounds){-mnk_win_in(rules, ply + 2), -mnk_win_in(rules, ply + 2)};

    /* A win takes two threats at once, and so two lines that lack two stones. */
    const int my_plies = mnk_count_lines(mine.lack_two) >= 2 ? 3 : 5;
    return (Bounds){mnk_danger(theirs) < 8 ? 0 : -mnk_win_in(rules, ply + 4),
                    mnk_danger(mine) < 4 ? 0 : mnk_win_in(rules, ply + my_plies)};
}
