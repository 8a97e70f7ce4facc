/* plymeter search */
#include "apps/cli/searches.h"
#include "apps/cli/trace_flags.h"
#include "harness/model/quantity.h"

static bool check_bounded(const Setup *setup, Limits of_command, Error *error) {
    for (int i = 0; i < setup->entrant_count; i++)
        if (!entrant_check_bounded(&setup->entrants[i], &setup->variants[0], of_command,
                                   "--depth, --nodes or --time", error))
            return false;
    return true;
}

static bool show(const TraceFlags *flags, const Setup *setup, Limits limits, Error *error) {
    const bool is_shown = flags->traces || flags->picture;
    if (is_shown && limits_have_budget(&limits))
        return error_set(
            error,
            "--trace and --draw show one search: limit it with --depth, not --nodes or --time");
    if (is_shown && setup->problems->count != 1)
        return error_set(error, "--trace and --draw show one position, but %d are given",
                         setup->problems->count);
    if (!setup->problems->count) return true;
    return trace_flags_show(flags, setup, &setup->problems->items->position, limits.depth, error);
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    Limits limits = {0};
    TraceFlags flags = {0};
    double timeout = 0;
    bool ok = setup_games(&setup, arguments, error);
    ok = ok && trace_flags_read(arguments, &flags, error);
    ok = ok && setup_entrants(&setup, arguments, error);
    ok = ok && setup_limits(arguments, &limits, error);
    const char *timeout_text = arguments_value(arguments, &FLAG_PROGRAM_TIMEOUT);
    ok = ok && quantity_seconds("--timeout", timeout_text, &timeout, error);
    ok = ok && check_bounded(&setup, limits, error);
    ok = ok && setup_problems(&setup, arguments, error);
    const bool is_gated = arguments_has(arguments, &FLAG_GATE);
    if (ok && is_gated && flags.traces) ok = error_set(error, "--gate does not go with a trace");
    ok = ok && show(&flags, &setup, limits, error);
    if (ok && !flags.traces) {
        const Turn turn = {.limits = limits, .seed = setup.seed, .observer = flags.observer};
        const SearchPlan plan = {
            .setup = &setup, .turn = turn, .timeout = timeout, .is_gated = is_gated};
        ok = searches_run(&plan, flags.style, error);
    }
    setup_free(&setup);
    return ok;
}

const Command COMMAND_SEARCH = {
    .name = "search",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .takes_external_engines = true,
    .summary = "search positions, and show values, moves and counts",
    .description =
        "Searches each position with each engine (default: the classic four). Without a limit it\n"
        "searches to the end of the game, which is out of reach from early in a large one.\n"
        "Values are the mover's; outcome and score are shown only where the search proved them.\n"
        "--trace and --draw show the tree of one position, with the mover as MAX.\n"
        "--gate exits with 1 unless every answer of --positions that can be judged is right.",
    .example = "plymeter search connect4 --position 4453 -e alphabeta -e ordered --depth 10",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, LIMIT_FLAGS, &FLAG_PROGRAM_TIMEOUT,
                                   &FLAG_SEED, &FLAG_GATE, &FLAG_TRACE, &FLAG_STEPS, &FLAG_DRAW,
                                   &FLAG_CUT, &FLAG_LANG, &FLAG_CSV, NULL},
    .run = run,
};
