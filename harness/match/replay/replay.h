/* The part of a tournament's page that replays games. The real game code plays the moves and
 * describes the boards, so the page needs no rules. */
#pragma once

#include "harness/report/report.h"
#include <stdio.h>

#include "harness/rating/tally.h"

void replay_write(FILE *out, const Report *report, Tally *tally);
