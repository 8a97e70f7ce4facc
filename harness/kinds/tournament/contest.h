/* --bots DIR: everything in a folder enters, and one that cannot start keeps nobody else out. */
#pragma once

#include "harness/run/kind.h"

extern const Flag FLAG_BOTS;

/* Once the games are set up: adds those that start as engines, and lists the rest in the plan. */
bool contest_enter_bots(Plan *plan, Arguments *arguments, Error *error);

/* Once the entrants are set up: puts a contest's bots in its sandbox. */
bool contest_confine_bots(Plan *plan, Arguments *arguments, Error *error);
