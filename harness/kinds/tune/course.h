/* What a folder's trials say of each parameter: where it went, and whether it mattered. */
#pragma once

#include "harness/kinds/tune/parameters.h"
#include "harness/report/report.h"
#include "harness/stats/influence.h"

enum { MOST_POINTS = 100 };

typedef struct {
    Parameters parameters;
    long trials; /* the games that were planned for tuning */
    long games;  /* that the folder has, of those and the match */
    long faults; /* among the trials */
    bool is_tuned;
    int64_t tuned[MOST_PARAMETERS];
    Influence influences[MOST_PARAMETERS];

    /* For each run of `stride` pairs: the sum of the places between their two sides. */
    long stride;
    double sums[MOST_POINTS][MOST_PARAMETERS];
} Course;

bool course_read(const Report *report, Course *course, Error *error);

static inline long course_pairs(const Course *course) {
    return (course->games < course->trials ? course->games : course->trials) / 2;
}
