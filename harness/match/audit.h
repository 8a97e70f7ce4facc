/* What `verify` asks of a tournament: which games must repeat, and what holds even of the others.
 */
#pragma once

#include "harness/run/kind.h"

Tolerance audit_game_tolerance(const RowPair *pair);
Tolerance audit_later_tolerance(const RowPair *pair); /* for a further table */
Tolerance audit_move_tolerance(const RowPair *pair);

/* Every game must have legal moves, and the result that they lead to. Where a game cannot be
 * repeated, moves.csv and faults.csv must tell the same game. */
bool audit_games(const Plan *plan, const char *folder, Error *error);
