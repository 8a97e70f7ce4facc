/* A contest's result as a class reads it: who came where. What that shows of strength comes after.
 */
#pragma once

#include "harness/rating/tally.h"
#include "harness/report/report.h"

/* Writes the topic's lead, and makes the ranking its only table in a terminal. */
void ranking_show(const Tally *tally, const Section *section, Topic *topic, bool is_main);
