/* A Connect Four evaluation: empty cells that would complete a four are good.
 * games/connect4.h has the State, and the functions that start with c4_. */
#include "games/evaluation.h"

/* Options, as in eval.threat=5. */
enum { THREAT };
static const Option OPTIONS[] = {[THREAT] = PARAMETER("threat", 1, "a cell that would win"), {0}};

static int threats_of(const Rules *rules, const State *state, Bits stones) {
    return bits_count(c4_winning_cells(rules, stones) & ~c4_stones(state));
}

/* Any finite number, for the player to move. */
static double evaluate(const Rules *rules, const State *state, const double *parameters) {
    const int lead =
        threats_of(rules, state, state->mine) - threats_of(rules, state, state->theirs);
    return parameters[THREAT] * lead;
}
