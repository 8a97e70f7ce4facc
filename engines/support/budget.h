/* The nodes and time that a search may spend, and each thread's account of what it has spent. */
#pragma once

#include <stdatomic.h>

#include "engines/engine.h"

/* Shared by the threads of one search. */
typedef struct {
    uint64_t node_limit;
    double start, deadline;           /* on clock_seconds; 0 for none */
    const atomic_bool *stop;          /* the listener's, or NULL */
    const atomic_bool *script_failed; /* as in SearchRequest */
    bool is_binding;                  /* false while an iteration must finish, whatever it costs */
    atomic_uint_fast64_t nodes_spent;
    atomic_bool is_spent;
} Budget;

/* Raised to stop the threads below one node, whose work is no longer needed. */
typedef struct Signal {
    atomic_bool is_raised;
    const struct Signal *above;
} Signal;

static inline void signal_raise(Signal *signal) { atomic_store(&signal->is_raised, true); }

/* True if it, or any above it, is raised. It may be NULL. */
static inline bool signal_is_raised(const Signal *signal) {
    while (signal && !atomic_load(&signal->is_raised))
        signal = signal->above;
    return signal;
}

/* One thread's own. */
typedef struct {
    Counters counters;
    uint64_t next_poll; /* the node count at which to look at the budget again */
    uint64_t nodes_charged;
    Budget *budget;
    const Signal *signal;
    bool is_stopped; /* a node was left unsearched */
} Meter;

void budget_open(Budget *budget, const SearchRequest *request);

static inline bool budget_is_spent(const Budget *budget) {
    return atomic_load_explicit(&budget->is_spent, memory_order_relaxed);
}

/* Charges the budget with the thread's new nodes. True if the search must stop. */
bool meter_poll(Meter *meter);

/* Makes the next poll of every thread stop the search. */
void meter_give_up(Meter *meter);

ALWAYS_INLINE bool meter_must_stop(Meter *meter) {
    return UNLIKELY(counters_nodes(&meter->counters) >= meter->next_poll) && meter_poll(meter);
}

/* Adds a helper thread's counts to those of the search's main thread. */
void meter_merge(Meter *total, const Meter *part);
