/* What a growth run has found, in words. */
#pragma once

#include "harness/kinds/growth/curves.h"

/* Such as "2.61 (95%: 2.40 to 2.85)". */
Phrase fit_phrase(GrowthFit fit, Language language);

void findings_describe(const Curves *curves, int game, const Report *report, Topic *topic);

void findings_write_conditions(const Curves *curves, Report *report);
void findings_doubt(const Curves *curves, Report *report);

/* For a headline's evidence. */
Unit unit_of_factors(Language language);
Estimate fit_estimate(GrowthFit fit);
