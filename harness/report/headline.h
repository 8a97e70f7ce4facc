/* The one way in which a finding on several contenders is worded: who is best, by how much, and how
 * surely. The order in which they are given does not matter. */
#pragma once

#include "harness/report/evidence.h"

typedef struct {
    Phrase name;
    Estimate estimate;  /* its value ranks it; with NaN it is left out */
    int engine;         /* as in a Series */
    const char *family; /* that engine's name, if this is one of its settings; or NULL */
} Contender;

/* One contender against another. */
typedef struct {
    bool is_sure; /* that it is the better one */
    Estimate gap; /* only for a Field that quotes gaps; NaN if it was not measured */
} Margin;

typedef struct {
    const Contender *contenders;
    int count;
    Margin (*margin)(const void *context, int one, int other);
    const void *context;

    Unit unit;
    const char *is_best, *is_better; /* such as "is the strongest" and "is stronger" */
    const char *has;                 /* goes before a gap, such as "scored" */
    bool less_is_better;
    bool keeps_order;    /* in its picture, since that shows a trend */
    bool quotes_gaps;    /* from the leader to the others, and not each one's own estimate */
    const char *caution; /* why a gap that is surely not even may lack a verdict */
} Field;

/* A `margin` for a Field that is its own context: sure if the intervals do not meet. */
Margin margin_by_intervals(const void *context, int one, int other);

typedef struct {
    int leader, runner_up; /* -1 if there are fewer contenders */
    bool gives_caution;
} Headline;

/* Sets the evidence's unit, and adds a figure for each contender. It writes nothing unless there
 * are two or more. `out` is NULL if only the evidence is wanted. */
Headline headline_write(const Field *field, Evidence *evidence, FILE *out);
