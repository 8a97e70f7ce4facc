/* Finds the moves that lead to a state. A search tells an evaluation only the state, and most never
 * ask for more. */
#pragma once

#include "harness/model/position.h"

/* Changes `line`, whose first position is the search's root, into one that ends at the target. That
 * is quick if it was near already. False if the target is too far away. */
bool line_find(Position *line, const State *target);
