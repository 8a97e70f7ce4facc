/* Keeps the openings that a reference search finds open and near level. It is deterministic, so the
 * same candidates give the same openings on any machine. */
#pragma once

#include "harness/match/schedule.h"

/* Narrows the openings, whose `count` is that of the candidates, to the first `wanted` such. There
 * may be fewer, or none. */
bool balance_openings(Openings *openings, int wanted, int workers, Error *error);
