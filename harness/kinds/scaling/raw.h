/* A scaling run's raw table. */
#pragma once

#include "harness/formats/table/schema.h"
#include "harness/run/observations.h"

#define TIMING_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "the game", .role = ROLE_KEY)                                               \
    COLUMN(TEXT, engine, "the parallel engine", .role = ROLE_KEY)                                  \
    COLUMN(TEXT, baseline, "its serial equal", .role = ROLE_PLANNED)                               \
    COLUMN(INTEGER, threads, "of the engine", .role = ROLE_KEY, .min = 1, .max = MAX_THREADS)      \
    COLUMN(INTEGER, sample, "the position's number", .role = ROLE_KEY, .presence = MAY_BE_ABSENT)  \
    COLUMN(TEXT, position, "the position", .role = ROLE_PLANNED, .presence = MAY_BE_ABSENT)        \
    COLUMN(INTEGER, depth, "that the engine finished", .presence = MAY_BE_ABSENT)                  \
    COLUMN(REAL, value, "for the mover", .presence = MAY_BE_ABSENT, .is_as_given = true)           \
    COLUMN(INTEGER, nodes, "of all threads", .role = ROLE_WORK)                                    \
    COLUMN(REAL, seconds, "wall time", .role = ROLE_TIME)                                          \
    COLUMN(INTEGER, baseline_nodes, "of the baseline")                                             \
    COLUMN(REAL, baseline_seconds, "of the baseline", .role = ROLE_TIME)                           \
    CONDITION_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, playouts,                                                                      \
           "the task of a Monte Carlo engine, which has no depth or value here",                   \
           .role = ROLE_PLANNED, .presence = ADDED_LATER)

typedef struct {
    TIMING_COLUMNS(AS_MEMBER)
} RawTiming;

extern const Schema RAW_TIMINGS;
