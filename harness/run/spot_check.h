/* Whether stored rows are this plan's, where no mark or signature vouches for them: some of their
 * jobs are done again, and compared as `verify` would. */
#pragma once

#include "harness/run/journal.h"

/* It changes nothing in the folder. */
bool spot_check(const Journal *journal, bool *has_repeated, Error *error);
