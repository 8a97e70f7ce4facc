/* The releases whose folders differ. Only harness/run/older.c tells them apart, but for the columns
 * that say in which they were corrected. */
#pragma once

#include <stdbool.h>

typedef enum { RELEASE_1_0, RELEASE_1_1, RELEASE_1_2, THIS_RELEASE = RELEASE_1_2 } Release;

/* What may be expected of a folder. */
typedef struct {
    Release release;
    bool has_marks;         /* and signatures, unless somebody removed them */
    bool counts_looks;      /* in the verdicts of an extended run */
    bool all_words_meet;    /* in a sweep, and not only those that are listed side by side */
    double shortest_quoted; /* of its searches' mean times, in seconds */
} Vintage;
