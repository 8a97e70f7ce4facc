/* An engine or a program against minimax on random trees, with a fault shrunk to its core. */
#pragma once

#include "apps/classroom/check/reference.h"

enum { TREES_PER_SAMPLE = 5 };

/* Has one tree answered, and says in `result` what is wrong, if anything. False if it cannot. */
typedef bool TreeTest(void *context, const Question *question, CheckResult *result, Error *error);

/* `variant` is the game `tree`, with MAX at the root. False if the check cannot run. */
bool trees_check(const Variant *variant, TreeTest *test, void *context, const CheckPlan *plan,
                 CheckResult *result, Error *error);
