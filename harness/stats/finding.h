/* What a match has shown about one engine, and if nothing yet, how much longer it would take. */
#pragma once

#include <stddef.h>

#include "harness/stats/looks.h"
#include "harness/stats/sprt.h"

typedef enum {
    FOUND_NOTHING,
    FOUND_STRONGER,
    FOUND_WEAKER,
    FOUND_NOT_STRONGER, /* by as much as the test's elo1 */
    FOUND_NOT_WEAKER,   /* by as much as the test's elo0 */
} FindingKind;

typedef struct {
    FindingKind kind;
    Sprt test;
    EloEstimate estimate;
    double llr; /* NaN without a test */
    /* For an 80% chance of a verdict, if the gap is as measured. Rounded; NaN once found, and when
     * the match points neither way. */
    double more_games;
} Finding;

/* By the test if it is set, and else by whether the p-value is at most `level`. */
Finding finding_of(const Outcomes *outcomes, const Sprt *test, double level);

/* The same without a test, for a match that may have been extended, and may be again. Its
 * `more_games` are those that the next look needs. */
Finding finding_after_looks(const Outcomes *outcomes, const Looks *looks, double level);

/* Holm's level for a table of matches: with it, the chance of any false verdict among them is
 * ERROR_RATE. It sorts the p-values. */
double finding_level(double *p_values, size_t count);

/* About how many more games would halve the interval. */
double finding_games_to_halve(const Outcomes *outcomes);
