/* A folder's rows in the one form that `compare` pairs, whatever their kind. */
#pragma once

#include "harness/report/names.h"

typedef enum { MEASURE_NODES, MEASURE_SECONDS, MEASURE_ELO, MEASURE_KEPT, MEASURE_COUNT } Measure;

/* Rows of one position vary together, and `task` tells them apart: a depth, or an opponent. */
typedef struct {
    const char *game, *engine, *position, *task;
} Subject;

typedef struct {
    uint64_t key, position; /* hashes */
    int series;
    double sum, count; /* of the rows with this key */
} Observation;

typedef struct {
    int game, engine;
    Measure measure;
} ObservedSeries;

/* What an engine answered to one task. */
typedef struct {
    uint64_t key, value, move; /* hashes */
    int game, engine;
} ObservedAnswer;

/* Sums over the timed rows. */
typedef struct {
    double seconds, waited;
    double paced; /* of each row's seconds times the reference's; NaN if one has no reference */
} Conditions;

/* The last columns of a raw table whose times `compare` judges. */
#define CONDITION_COLUMNS(COLUMN)                                                                  \
    COLUMN(REAL, waited, "the part of the time spent waiting for a processor", .role = ROLE_TIME,  \
           .presence = ADDED_LATER)                                                                \
    COLUMN(REAL, reference_seconds, "of a fixed search, timed just after", .role = ROLE_TIME,      \
           .presence = ADDED_LATER)

/* A zeroed Observations is empty. */
typedef struct {
    Names games, engines;
    ObservedSeries *series;
    Observation *items;
    ObservedAnswer *answers;
    KeySet series_index, index, answer_index; /* they hold the counts */
    Conditions conditions;
} Observations;

/* For MEASURE_ELO the value is a game's points, and for MEASURE_KEPT 0 or 1. NaN is for a search
 * that timed out. */
void observe(Observations *all, const Subject *subject, Measure measure, double value);

/* The last two are NaN in a folder from before release 1.2. */
void observe_time(Observations *all, const Subject *subject, double seconds, double waited,
                  double reference_seconds);

/* Either may be empty. */
void observe_answer(Observations *all, const Subject *subject, const char *value, const char *move);

/* A line for each game and engine that has answered otherwise. */
void observations_print_other_answers(const Observations *before, const Observations *after,
                                      FILE *out);

void observations_free(Observations *all);
