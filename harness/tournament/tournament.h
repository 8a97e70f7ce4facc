/* Plays a schedule in worker processes, and writes each game to games.csv and moves.csv as it
 * finishes. */
#pragma once

#include "harness/tournament/schedule.h"

bool tournament_play(const Schedule *schedule, int worker_count, const char *folder, Error *error);
