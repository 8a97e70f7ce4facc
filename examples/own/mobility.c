/* An evaluation for any game: its own, and a little for each move to choose from.
 * It is compiled with the game, so it may also read the State of games/NAME.h. */
#include "games/evaluation.h"

/* Options, as in eval.mobility=2. */
enum { MOBILITY };
static const Option OPTIONS[] = {[MOBILITY] = PARAMETER("mobility", 1, "a legal move"), {0}};

/* Any finite number, for the player to move. */
static double evaluate(const Rules *rules, const State *state, const double *parameters) {
    return game_evaluate(rules, state) + parameters[MOBILITY] * game_move_count(rules, state);
}
