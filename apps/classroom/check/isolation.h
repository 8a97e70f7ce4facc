/* Checks a game or an engine in a process of its own, so that a crash or a hang is a fault like any
 * other. The caller must never have started threads.
 *
 * Each check adds to a result that has not failed yet. It is false if it cannot run, or was
 * interrupted. */
#pragma once

#include "apps/classroom/check/result.h"
#include "harness/players/entrant.h"

/* Lets minimax search what engines will be asked, so that a crash of the game is not blamed on
 * them. Before that it tests the contract, if `tests_contract`. */
bool isolation_check_game(const Variant *variant, bool tests_contract, const CheckPlan *plan,
                          CheckResult *result, Error *error);

bool isolation_check_engine(const Entrant *entrant, const Variant *variant, const CheckPlan *plan,
                            CheckResult *result, Error *error);

/* A built-in engine on small trees. `variant` is the game `tree`, with MAX at the root. */
bool isolation_check_trees(const Entrant *entrant, const Variant *variant, const CheckPlan *plan,
                           CheckResult *result, Error *error);

/* Begins a step: a crash from now on is reported at this position. It does nothing in a check that
 * is not isolated. */
void isolation_step(const CheckPlan *plan, const Position *position, Limits limits);
