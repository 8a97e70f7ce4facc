/* The budget, the threads and the openings of a tournament, in words. */
#pragma once

#include "harness/rating/tally.h"
#include "harness/report/report.h"

void conditions_write(const Tally *tally, Report *report);

/* Its second sentence alone. */
void conditions_write_games(const Tally *tally, Report *report);

/* Such as "72 games", without repeats. */
Phrase conditions_count_games(const Section *section);
