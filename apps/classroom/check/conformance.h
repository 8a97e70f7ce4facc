/* The game contract of games/game.h and games/info.h, checked along random games. */
#pragma once

#include "apps/classroom/check/result.h"

void conformance_check(const Variant *variant, const CheckPlan *plan, CheckResult *result);
