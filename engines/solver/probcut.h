/* ProbCut (Buro, 1995): in a selective pass, a shallow search settles lopsided positions. */
#pragma once

#include "engines/solver/proofs.h"
#include "engines/solver/shallow_search.h"

static const struct {
    int fewest_plies; /* nearer the end, the pass costs more than it saves */
    int safety;       /* the points by which the shallow search must clear the threshold */
} SELECTIVE_PASSES[EXACT_PASS] = {{18, 6}, {20, 10}};

/* True, with a bound that is only likely, if the evaluation and a shallow search put the position
 * on the same side of the threshold, the search by the pass's safety margin. */
ALWAYS_INLINE bool probcut(Search *s, const State *state, int plies_left, Score threshold, int pass,
                           Score *bound) {
    const int safety = PATTERN_POINT * SELECTIVE_PASSES[pass].safety;
    const int depth = plies_left / 2 - 4;

    /* Round up to a margin that a game can end with. The border is half a step below that. */
    int needed = score_margin_needed(threshold);
    needed += (GAME_MARGIN_STEP - needed % GAME_MARGIN_STEP) % GAME_MARGIN_STEP;
    const int border = PATTERN_POINT * needed - PATTERN_POINT * GAME_MARGIN_STEP / 2;

    int evaluation;
    shallow_evaluate(s, state, &evaluation);
    const bool expects_high = evaluation >= border;
    const int beta = expects_high ? border + safety : border - safety + 1;
    *bound = score_of_margin(expects_high ? needed : needed - GAME_MARGIN_STEP);
    const bool fails_high = shallow_search(s, state, depth, beta - 1, beta) >= beta;
    return fails_high == expects_high;
}
