/* The raw table that a tuning run has beside those of its games. */
#pragma once

#include "harness/rating/game_tables.h"

enum { TABLE_VALUES = TABLE_FAULTS + 1 };

#define VALUE_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, id, "the game's number", .role = ROLE_KEY)                                     \
    COLUMN(TEXT, first, "the values of the engine to move in the opening")                         \
    COLUMN(TEXT, second, "those of its opponent")

typedef struct {
    VALUE_COLUMNS(AS_MEMBER)
} RawValues;

extern const Schema RAW_VALUES;
