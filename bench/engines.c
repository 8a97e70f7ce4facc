/* Nodes a second of each engine, at a fixed depth on a game's samples. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/workload.h"
#include "harness/players/player.h"

typedef struct {
    const Workload *workload;
    Entrant entrant;
    Player player;
} Subject;

static uint64_t search_samples(void *context) {
    Subject *subject = context;
    const Problems *problems = &subject->workload->problems;
    const Turn turn = {.limits = {.depth = subject->workload->variant.defaults.growth_depth - 1}};
    uint64_t nodes = 0;
    for (int i = 0; i < problems->count; i++) {
        player_forget(&subject->player);
        const Thought thought = player_think(&subject->player, &problems->items[i].position, turn);
        nodes += counters_nodes(&thought.result.counters);
    }
    return nodes;
}

void engine_benchmarks_add(const Workload *workload) {
    for (int i = 0; i < ENGINE_COUNT; i++) {
        if (!registry_listed_engine(i)->is_exact) continue; /* the others search no fixed tree */
        const char *name = registry_listed_engine(i)->name;
        Subject *subject = memory_zeroed(1, sizeof *subject);
        subject->workload = workload;
        Error error;
        if (!entrant_parse(name, &subject->entrant, &error) ||
            !player_open(&subject->entrant, &workload->variant, &subject->player, &error))
            abort();
        workload_add("engine", workload, name, search_samples, subject);
    }
}
