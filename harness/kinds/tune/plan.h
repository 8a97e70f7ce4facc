/* A tuning run: trials, which steer it, and then a match of the tuned values against the start. */
#pragma once

#include "harness/kinds/tune/parameters.h"
#include "harness/match/schedule.h"

/* The entrants, which are all the one engine. In a trial, `plus` has the shifts added. */
enum { START, TUNED, PLUS, MINUS, ROLE_COUNT };
static const char *const ROLE_NAMES[ROLE_COUNT] = {"start", "tuned", "plus", "minus"};

typedef struct {
    Schedule schedule;
    Parameters parameters;
    Names engine; /* its one text, with every start written out */
} TunePlan;

extern const Flag FLAG_CONFIRM;
