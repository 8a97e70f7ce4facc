/* Keeps the openings that a reference search finds near level and cannot solve. It is
 * deterministic, so the same candidates give the same openings on any machine. */
#pragma once

#include "harness/match/schedule.h"

/* Keeps the first `wanted` balanced openings, or as many as there are, which may be none.
 * `openings->count` is the number of candidates before the call, and of those kept after it. */
bool balance_openings(Openings *openings, int wanted, int workers, Error *error);
