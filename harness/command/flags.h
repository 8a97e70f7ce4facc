/* The flags that several commands share. */
#pragma once

#include "harness/command/command.h"

extern const Flag FLAG_ENGINE, FLAG_SEED, FLAG_CSV, FLAG_OUT;
extern const Flag FLAG_DEPTH, FLAG_NODES, FLAG_TIME, FLAG_CLOCK;
extern const Flag FLAG_POSITION, FLAG_MOVES, FLAG_POSITIONS, FLAG_SAMPLES, FLAG_PLIES;
extern const Flag FLAG_SPRT, FLAG_SPRT_MODEL, FLAG_EXTEND, FLAG_WORKERS;
extern const Flag FLAG_ANCHOR, FLAG_QUESTION, FLAG_TRUST, FLAG_CONTEST, FLAG_GATE, FLAG_LOG;
extern const Flag FLAG_TRACE, FLAG_STEPS, FLAG_DRAW, FLAG_CUT, FLAG_LANG;

#define LIMIT_FLAGS &FLAG_DEPTH, &FLAG_NODES, &FLAG_TIME
#define WHERE_FLAGS &FLAG_POSITION, &FLAG_MOVES, &FLAG_POSITIONS, &FLAG_SAMPLES, &FLAG_PLIES

/* For commands that ask another program, and have no other timeout. */
extern const Flag FLAG_PROGRAM_TIMEOUT;
