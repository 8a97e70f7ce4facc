/* The one sentence that answers "who is stronger?", and says no more than the verdicts do. */
#pragma once

#include "harness/rating/tally.h"
#include "harness/report/roster.h"

void lead_write(const Tally *tally, const Section *section, const Roster *roster, FILE *out);

/* A result that rests on crashes must not be quoted without them. lead_write ends with this. */
void lead_write_forfeits(const Tally *tally, const Section *section, FILE *out);
