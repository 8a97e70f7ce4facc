/* Turns a tournament's flags into its openings. */
#pragma once

#include "harness/command/setup.h"
#include "harness/match/schedule.h"

extern const Flag FLAG_PAIRS, FLAG_OPENINGS, FLAG_OPENING_PLIES, FLAG_BALANCE;

/* Fills in the openings of each game; free them even after an error. */
bool openings_choose(Arguments *arguments, const Setup *setup, Openings *openings, Error *error);
