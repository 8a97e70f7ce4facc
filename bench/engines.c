/* Nodes a second of each engine, on a game's samples: at a fixed depth if it is exact. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/workload.h"
#include "harness/model/spec.h"
#include "harness/players/player.h"

typedef struct {
    const Workload *workload;
    Entrant entrant;
    Player player;
} Subject;

static uint64_t search_samples(void *context) {
    Subject *subject = context;
    const Problems *problems = &subject->workload->problems;
    const Limits depth = {.depth = subject->workload->variant.defaults.growth_depth - 1},
                 budget = {.nodes = 50000};
    const Turn turn = {
        .limits = promise_of(subject->player.engine).answer == ANSWER_EXACT ? depth : budget};
    uint64_t nodes = 0;
    for (int i = 0; i < problems->count; i++) {
        player_forget(&subject->player);
        const Decision decision =
            player_think(&subject->player, &problems->items[i].position, turn);
        nodes += counters_nodes(&decision.result.counters);
    }
    return nodes;
}

void engine_benchmarks_add(const Workload *workload) {
    for (int i = 0; i < ENGINE_COUNT; i++) {
        if (promise_of(registry_listed_engine(i)).answer != ANSWER_EXACT &&
            !registry_listed_engine(i)->create)
            continue; /* it does not search */
        const Engine *engine = registry_listed_engine(i);
        const char *name = engine->name;
        /* Small tables, since all of them exist at once. */
        char spec[64];
        snprintf(spec, sizeof spec, "%s%s", name,
                 option_find(engine->options, "hash") >= 0 ? ":hash=4" : "");
        Subject *subject = memory_zeroed(1, sizeof *subject);
        subject->workload = workload;
        Error error;
        if (!entrant_parse(spec, &subject->entrant, &error)) abort();
        if (!player_check_game(&subject->entrant, &workload->variant, &error)) {
            free(subject);
            continue;
        }
        if (!player_open(&subject->entrant, &workload->variant, &subject->player, &error)) abort();
        workload_add("engine", workload, name, search_samples, subject);
    }
}
