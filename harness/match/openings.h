/* Turns a tournament's flags into its openings. */
#pragma once

#include "harness/command/setup.h"
#include "harness/match/schedule.h"

extern const Flag FLAG_PAIRS, FLAG_OPENINGS, FLAG_SHUFFLE, FLAG_OPENING_PLIES, FLAG_BALANCE;

/* Fills in the openings of each game: those of --pairs, and `spare` more. Free them even after an
 * error. */
bool openings_choose(Arguments *arguments, const Setup *setup, int spare, Openings *openings,
                     Error *error);
