/* The budget, the threads and the openings of a tournament, in words. */
#pragma once

#include "harness/kinds/tournament/tally.h"
#include "harness/present/report.h"

void conditions_write(const Tally *tally, Report *report);

/* Its second sentence alone. */
void conditions_write_games(const Tally *tally, Report *report);
