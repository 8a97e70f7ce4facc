/* Lets an evaluation return any finite number, although engines search with whole Scores.
 *
 * A gauge turns each number into a Score short of SCORE_DECIDED, and back. It keeps the sign and
 * the order, and only 0 becomes 0. It is fitted to sample numbers, and notices when it must be
 * fitted again. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "base/option.h"
#include "games/types.h"

typedef enum {
    GAUGE_WHOLE,   /* the number is the Score */
    GAUGE_RANKED,  /* by its place among the known numbers, for engines that only compare */
    GAUGE_ROUNDED, /* times `unit`, for engines that add and divide */
    GAUGE_CHANCE,  /* as a share of `unit`, which is a sure win; it is never fitted */
} GaugeKind;

/* A zeroed Gauge is whole. It deals in sizes, which are numbers without their sign. */
typedef struct {
    GaugeKind kind;
    bool keeps_ratios; /* so it is never ranked */
    double unit;
    double *known; /* the sizes that it was fitted to, rising */
    int known_count;
    _Atomic double *size_of; /* by Score: the last that became it */

    /* What it has noticed since gauge_watch. */
    bool watches_ties;
    atomic_bool exceeds_win;            /* under chance; this is never forgotten */
    bool has_misfit;                    /* a number was not whole, or two became one Score */
    uint32_t watch_number, *last_watch; /* by Score: in which it was last given */
    double *seen;
    int seen_count;
    atomic_flag is_busy;
} Gauge;

/* Forgets all earlier numbers. */
void gauge_fit(Gauge *gauge, const double *numbers, int count);
void gauge_free(Gauge *gauge);

/* Before a search. Watching for ties takes time. */
void gauge_watch(Gauge *gauge, bool watches_ties);

/* After one. True if it had a misfit and is now fitted to what it saw, so that Scores differ. */
bool gauge_refit(Gauge *gauge);

Score gauge_score_slowly(Gauge *gauge, double number);

ALWAYS_INLINE Score gauge_score(Gauge *gauge, double number) {
    const bool is_in_range = __builtin_fabs(number) < SCORE_DECIDED;
    if (UNLIKELY(!is_in_range || gauge->kind != GAUGE_WHOLE || (Score)number != number))
        return gauge_score_slowly(gauge, number);
    return (Score)number;
}

/* For a Score that is not decided. */
double gauge_number(const Gauge *gauge, Score score);

/* The closest Score of the same sign that is not decided. */
Score score_nearest(double number);

/* An evaluation that returns numbers, with all that it needs. */
struct Weights {
    double (*estimate)(const Rules *rules, const State *state, const Weights *weights);
    double values[MAX_OPTIONS]; /* the weights of a game's terms, or a user's parameters */
    int32_t whole[MAX_OPTIONS]; /* the weights again, if `has_whole` */
    bool has_whole;
    double divisor; /* an estimate over this is the number that users see */
    void *script;   /* of an evaluation in Python */
    Gauge gauge;
};
