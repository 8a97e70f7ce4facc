/* The rules of a game that a folder's tables name. A user's own may share a name with one of ours,
 * so run.ini decides; and its code is run only if the user trusts the folder. */
#pragma once

#include "harness/report/report.h"

/* NULL if it is a user's own, or unknown. */
const Build *report_find_game(const Report *report, const char *label);

/* Close the variant even if this fails. */
bool report_open_game(const Report *report, const char *label, Variant *variant, Error *error);

/* The first of the report's games that report_open_game will refuse for want of trust; or NULL. */
const char *report_untrusted_game(const Report *report);
