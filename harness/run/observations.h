/* A run's raw rows, reduced to a form that is the same for every kind of experiment. `compare`
 * pairs the observations of two runs by their keys. */
#pragma once

#include "harness/report/names.h"

typedef enum {
    MEASURE_NODES,
    MEASURE_SECONDS,
    MEASURE_ELO,
    MEASURE_KEPT, /* the chosen move keeps the win or draw; without scores, it is a best move */
    MEASURE_COUNT
} Measure;

/* What a row is about. Rows of one position are not independent samples. `task` tells them apart:
 * it is a depth, or a side and an opponent. */
typedef struct {
    const char *game, *engine, *position, *task;
} Subject;

/* All the rows of one subject and measure. */
typedef struct {
    uint64_t key;      /* a hash of the subject and the measure */
    uint64_t position; /* a hash */
    int series;        /* an index into Observations.series */
    double sum, count; /* of the rows with this key */
} Observation;

/* One measure of one engine in one game, over all positions and tasks. */
typedef struct {
    int game, engine; /* indices into Observations.games and .engines */
    Measure measure;
} ObservedSeries;

/* What an engine answered to one task. */
typedef struct {
    uint64_t key, value, move; /* hashes */
    int game, engine;
} ObservedAnswer;

/* How busy and how fast the machine was, as sums over the timed rows. The reference is a fixed
 * search that is timed beside them. */
typedef struct {
    double seconds;            /* without the waits */
    double waited;             /* for a processor */
    double weighted_reference; /* its time, weighted by each row's seconds; NaN if a row has none */
    double weighted_square;    /* the same of its square */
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
    /* From a key to its place in each of those arrays, whose lengths are these sets' counts. */
    KeySet series_index, index, answer_index;
    Conditions conditions;
} Observations;

/* For MEASURE_ELO the value is a game's points, and for MEASURE_KEPT 0 or 1. NaN is for a search
 * that timed out. */
void observe(Observations *all, const Subject *subject, Measure measure, double value);

/* `waited` and `reference_seconds` are NaN in a folder from before release 1.2. */
void observe_time(Observations *all, const Subject *subject, double seconds, double waited,
                  double reference_seconds);

/* `value` or `move` may be empty. Only a subject's first answer is kept. */
void observe_answer(Observations *all, const Subject *subject, const char *value, const char *move);

/* A line for each game and engine whose values or moves differ between the two runs. */
void observations_print_other_answers(const Observations *before, const Observations *after,
                                      FILE *out);

void observations_free(Observations *all);
