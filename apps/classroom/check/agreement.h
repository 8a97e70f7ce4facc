/* Engines against minimax, on seeded random positions of a game. */
#pragma once

#include "apps/classroom/check/reference.h"

/* Adds to a result that has not failed yet. Without a player, only minimax searches. False if the
 * check cannot run. */
bool agreement_check(const Variant *variant, Player *player, const CheckPlan *plan,
                     CheckResult *result, Error *error);

/* One answer, which goes to `move` unless that is NULL. False, with the problem, if it is wrong. */
bool agreement_test(const Question *question, Player *player, const CheckPlan *plan, Move *move,
                    CheckResult *result);
