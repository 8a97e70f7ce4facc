/* Stored times rest on this search, so it shares no code with the engines and must never change.
 * CMakeLists.txt gives it flags of its own. */
#include "harness/players/measure/pace.h"

#include <gsl/gsl_statistics_double.h>

#include "base/clock.h"

enum { BRANCHING = 6, DEPTH = 6, NODES_IN_REFERENCE = 10000, LARGEST_VALUE = 1023 };
enum { FEWEST_TIMINGS = 3, MOST_TIMINGS = 201 };
static const double LEAST_GAP_SECONDS = 0.01, SHARE_OF_TIME = 0.025;

static uint64_t child_of(uint64_t node, int move) {
    node = (node + (uint64_t)move + 1) * 0x9e3779b97f4a7c15;
    return node ^ (node >> 29);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int alpha_beta(uint64_t node, int depth, int alpha, int beta, long *nodes) {
    ++*nodes;
    if (depth == 0) return (int)(node & LARGEST_VALUE);
    for (int move = 0; move < BRANCHING && alpha < beta; move++) {
        const int value = -alpha_beta(child_of(node, move), depth - 1, -beta, -alpha, nodes);
        if (value > alpha) alpha = value;
    }
    return alpha;
}

/* Each tree is new, so that the processor cannot learn its branches. */
static double time_reference(Pace *pace) {
    long nodes = 0;
    const double start = clock_seconds();
    alpha_beta(child_of(pace->tree++, 0), DEPTH, -LARGEST_VALUE, LARGEST_VALUE, &nodes);
    return (clock_seconds() - start) * NODES_IN_REFERENCE / (double)nodes;
}

/* The median leaves out a timing that another process has interrupted. */
double pace_measure(Pace *pace) {
    const double start = clock_seconds();
    const double gap = pace->seconds > 0 ? start - pace->measured_at : LEAST_GAP_SECONDS;
    if (gap < LEAST_GAP_SECONDS) return pace->seconds;

    double timings[MOST_TIMINGS];
    size_t count = 0;
    while (count < FEWEST_TIMINGS ||
           (count < MOST_TIMINGS && clock_seconds() - start < SHARE_OF_TIME * gap))
        timings[count++] = time_reference(pace);
    pace->seconds = gsl_stats_median(timings, 1, count);
    pace->measured_at = clock_seconds();
    return pace->seconds;
}
