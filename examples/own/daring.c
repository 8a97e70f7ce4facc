/* An evaluation for a game with dice: its own, bent so that large leads count for more.
 * It is asked after a move and before the roll, and may read the State of games/NAME.h. */
#include "games/chance.h"
#include "games/evaluation.h"

/* Options, as in eval.daring=0.5. */
enum { DARING };
static const Option OPTIONS[] = {[DARING] = PARAMETER("daring", 0, "how far it is bent"), {0}};

/* The result that the player to move expects, from -1 to 1. */
static double evaluate(const Rules *rules, const State *state, const double *parameters) {
    const double result = (double)game_evaluate(rules, state) / SCORE_SURE;
    return result + parameters[DARING] * result * (__builtin_fabs(result) - 1);
}
