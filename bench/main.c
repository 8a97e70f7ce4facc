/* plymeter-bench: each game's primitives, and each engine on each game. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/workload.h"

const Workload *workload_of(const char *game, int positions) {
    Workload *workload = memory_zeroed(1, sizeof *workload);
    Error error;
    if (!variant_open(game, &workload->variant, &error)) abort();
    Samples samples = samples_typical(&workload->variant, positions, 1);
    problems_add_samples(&workload->problems, &samples);
    samples_free(&samples);
    return workload;
}

void workload_add(const char *kind, const Workload *workload, const char *name, BenchBatch *batch,
                  void *context) {
    char *full_name = memory_printf("%s/%s/%s", kind, workload->variant.label, name);
    bench_add(full_name, batch, context);
    free(full_name);
}

int main(int argc, char **argv) {
    for (int i = 0; i < BUILD_COUNT; i++)
        if (!BUILDS[i].game->is_standard)
            engine_benchmarks_add(workload_of(BUILDS[i].game->info->name, 16));
    return bench_run(argc, argv);
}
