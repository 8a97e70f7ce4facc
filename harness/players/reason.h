/* The words of the column `reason` of games.csv. */
#pragma once

#include "harness/players/turn.h"

enum { REASON_COUNT = REASON_ADJUDICATION + 1 };

extern const char *const REASON_WORDS[REASON_COUNT + 1]; /* up to a NULL */

/* Other programs' words count as normal. */
Reason reason_of(const char *word);
