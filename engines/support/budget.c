#include "engines/support/budget.h"

#include <math.h>

#include "base/clock.h"

/* Nodes between polls. Reading the clock costs as much as several nodes, so polls are rare at
 * first and come closer as the deadline nears. */
enum { SHORTEST_GAP = 64, NODE_LIMIT_GAP = 128, SIGNAL_GAP = 128, LONGEST_GAP = 16384 };

/* A node of Go or Hex may take microseconds, so the pace is at most half of that so far. */
static const double FIRST_NODES_PER_SECOND = 5e4, MOST_NODES_PER_SECOND = 1e6;

void budget_open(Budget *budget, const SearchRequest *request) {
    double seconds = request->limits.seconds;
    if (request->timeout > 0 && (seconds == 0 || request->timeout < seconds))
        seconds = request->timeout;
    const double start = seconds > 0 ? clock_seconds() : 0;
    *budget = (Budget){.node_limit = request->limits.nodes,
                       .start = start,
                       .deadline = seconds > 0 ? start + seconds : 0,
                       .stop = request->listener ? request->listener->stop : NULL,
                       .script_failed = request->script_failed,
                       .is_binding = true};
}

static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* How many nodes may pass before the next poll: 0 if the budget is spent. */
static uint64_t nodes_allowed(Budget *budget, uint64_t nodes, uint64_t new_nodes) {
    if (budget->stop && atomic_load(budget->stop)) return 0;
    if (budget->script_failed && atomic_load(budget->script_failed)) return 0;
    uint64_t gap = budget->script_failed ? 1 : LONGEST_GAP; /* a script's node may take any time */
    if (budget->node_limit) {
        const uint64_t spent = new_nodes + atomic_fetch_add(&budget->nodes_spent, new_nodes);
        gap = smaller(gap, NODE_LIMIT_GAP);
        gap = smaller(gap, budget->node_limit - smaller(spent, budget->node_limit));
    }
    if (budget->deadline > 0) {
        const double now = clock_seconds();
        const double seconds_left = budget->deadline - now;
        if (seconds_left <= 0) return 0;
        const double pace = fmax(FIRST_NODES_PER_SECOND, (double)nodes / (now - budget->start) / 2);
        gap = smaller(gap,
                      SHORTEST_GAP + (uint64_t)(seconds_left * fmin(pace, MOST_NODES_PER_SECOND)));
    }
    return gap;
}

bool meter_poll(Meter *meter) {
    Budget *budget = meter->budget;
    if (!budget->is_binding) return false;

    const uint64_t nodes = counters_nodes(&meter->counters);
    uint64_t gap = nodes_allowed(budget, nodes, nodes - meter->nodes_charged);
    meter->nodes_charged = nodes;
    if (!gap) atomic_store(&budget->is_spent, true);
    if (meter->signal) gap = smaller(gap, SIGNAL_GAP);
    meter->is_stopped = budget_is_spent(budget) || signal_is_raised(meter->signal);
    meter->next_poll = meter->is_stopped ? 0 : nodes + gap;
    return meter->is_stopped;
}

void meter_give_up(Meter *meter) {
    atomic_store(&meter->budget->is_spent, true);
    meter->next_poll = 0;
}

void meter_merge(Meter *total, const Meter *part) {
    counters_add(&total->counters, &part->counters);
    total->nodes_charged += part->nodes_charged;
}
