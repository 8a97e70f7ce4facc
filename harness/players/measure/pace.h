/* The machine's pace, from a fixed reference search that is timed between the jobs. It tells a
 * slower engine from a slower machine. */
#pragma once

#include <stdint.h>

/* A zeroed Pace has not been measured. */
typedef struct {
    double seconds;     /* that the reference search took */
    double measured_at; /* on clock_seconds */
    uint64_t tree;      /* the next one's seed */
} Pace;

/* The reference's time now. Call it after each timed search: it takes about a fortieth of the time
 * since it was last measured, and nothing if that was a moment ago. */
double pace_measure(Pace *pace);
