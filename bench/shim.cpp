#include "bench/shim.h"

#include <benchmark/benchmark.h>

void bench_add(const char *name, BenchBatch *batch, void *context) {
    const auto repeat = [batch, context](benchmark::State &state) {
        uint64_t items = 0;
        while (state.KeepRunning())
            items += batch(context);
        state.SetItemsProcessed(static_cast<int64_t>(items));
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns it
    benchmark::RegisterBenchmark(name, repeat)->UseRealTime()->Unit(benchmark::kMicrosecond);
}

int bench_run(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    const size_t count = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return count ? 0 : 2;
}
