/* A bot through whole games, and in the positions that its author seldom tries: the last moves of
 * long games, and passes. */
#pragma once

#include "apps/classroom/check/result.h"
#include "harness/players/player.h"

/* False if the bot cannot be started again. */
bool whole_games_check(const Variant *variant, Player *bot, const CheckPlan *plan,
                       CheckResult *result, Error *error);
