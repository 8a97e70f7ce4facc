/* Narrow windows, which cost less than wide ones when the guess behind them is right. */
#pragma once

#include "engines/support/root.h"

/* Asks only whether a move beats alpha, and searches it again for its score if it does. */
ALWAYS_INLINE Score scout_child(Search *s, WindowSearch *search, const State *state, Move move,
                                int depth, Score alpha, Score beta) {
    /* A leaf's score does not depend on the window. */
    const bool scouts = depth > 1 && alpha + 1 < beta;
    if (scouts) {
        const Score bound = search_child(s, search, state, move, depth, alpha, alpha + 1);
        if (bound <= alpha || bound >= beta || search_is_stopped(s)) return bound;
        s->meter.counters.researches++;
        alpha = bound - 1;
    }
    return search_child(s, search, state, move, depth, alpha, beta);
}

/* The exact score of the root's first move, from a window around the expected value that widens
 * until the score falls inside. A selective search may fail low and high by turns for ever, so in
 * the end the window is opened on both sides. */
ALWAYS_INLINE Score aspire(Search *s, WindowSearch *search, const Root *root) {
    enum { MOST_FAILURES = 20 };
    const int64_t swing = (int64_t)root->earlier_values[0] - root->earlier_values[1];
    const int64_t widest = 2 * (int64_t)SCORE_INFINITE;
    int64_t margin = root->depth > 3 ? 2 + (swing < 0 ? -swing : swing) / 2 : widest;
    Score alpha = score_clamp(root_expected_value(root) - margin);
    Score beta = score_clamp(root_expected_value(root) + margin);
    for (int failures = 1;; failures++) {
        const Score score = search_child(s, search, root->state, root->moves[root->order[0]],
                                         root->depth, alpha, beta);
        if ((score > alpha && score < beta) || search_is_stopped(s)) return score;
        s->meter.counters.researches++;
        if (margin < widest) margin *= 4;
        const bool failed_low = score <= alpha;
        const bool gives_up = failures >= MOST_FAILURES;
        alpha = score_clamp(score - (failed_low || gives_up ? margin : 1));
        beta = score_clamp(score + (failed_low && !gives_up ? 1 : margin));
    }
}
