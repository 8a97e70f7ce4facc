/* The usual mistakes of a user's evaluation: it does not repeat, or it scores for the wrong side.
 */
#pragma once

#include "apps/classroom/check/result.h"
#include "harness/players/player.h"

/* Of whatever evaluation the player has. */
void evaluation_check(Player *player, const Variant *variant, const CheckPlan *plan,
                      CheckResult *result);
