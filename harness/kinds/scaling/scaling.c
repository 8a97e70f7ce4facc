/* plymeter scaling: its flags and its plan. */
#include <stdlib.h>

#include "base/memory.h"
#include "harness/kinds/scaling/job.h"
#include "harness/kinds/scaling/raw.h"
#include "harness/kinds/scaling/summary.h"
#include "harness/model/quantity.h"

static const Flag FLAG_THREADS = {"threads", 0, "LIST",
                                  .help = "such as 1,2,4 (default: doubling up to the cores)"};
static const Flag FLAG_FIXED_DEPTH = {
    "depth", 'd', "N", .help = "search N plies deep (default: by game, and for solver the end)"};

static void add_defaults(Arguments *arguments) {
    setup_default_games(arguments, false);
    if (!arguments_has(arguments, &FLAG_ENGINE)) {
        for (int i = 0; i < ENGINE_COUNT; i++) {
            const Engine *engine = registry_listed_engine(i);
            if (engine->serial_equal && promise_of(engine).answer == ANSWER_EXACT)
                arguments_add(arguments, &FLAG_ENGINE, engine->name);
        }
    }

    /* Such as ",1,2,4,6" for six threads; the first comma is then skipped. */
    char list[64] = "";
    for (int threads = 1; threads < 2 * quantity_threads(); threads *= 2)
        snprintf(list + strlen(list), sizeof list - strlen(list), ",%d",
                 threads < quantity_threads() ? threads : quantity_threads());
    arguments_default(arguments, &FLAG_THREADS, list + 1);
}

static bool add_thread_count(int *counts, int *count, const char *text, Error *error) {
    int64_t threads;
    if (!quantity_count("each of --threads", text, 1, MAX_THREADS, &threads, error)) return false;
    if (*count == MAX_THREAD_COUNTS)
        return error_set(error, "--threads has more than %d numbers", MAX_THREAD_COUNTS);
    if (*count && threads <= counts[*count - 1])
        return error_set(error, "--threads must rise, as in 1,2,4");
    counts[(*count)++] = (int)threads;
    return true;
}

static bool read_threads(Plan *plan, const Arguments *arguments, int *counts, Error *error) {
    char *list = memory_printf("%s", arguments_value(arguments, &FLAG_THREADS));
    char *rest = list;
    bool ok = true;
    plan->rows_per_job = 0;
    while (ok && rest) {
        const char *item = strsep(&rest, ",");
        ok = add_thread_count(counts, &plan->rows_per_job, item, error);
    }
    free(list);
    if (ok && counts[plan->rows_per_job - 1] > quantity_cores())
        setup_note(&plan->setup,
                   "warning: %d threads outnumber the %d cores, so they will show no speed-up",
                   counts[plan->rows_per_job - 1], quantity_cores());
    return ok;
}

/* The serial engine takes every option that it shares with the parallel one. */
static bool make_baseline(const Entrant *parallel, Entrant *baseline, Error *error) {
    const Engine *engine = entrant_engine(parallel);
    if (!entrant_parse(engine->serial_equal(parallel->options), baseline, error)) return false;
    const Option *options = entrant_engine(baseline)->options;
    for (int i = 0; i < option_count(options); i++) {
        const int index = option_find(engine->options, options[i].name);
        if (index >= 0) baseline->options[i] = parallel->options[index];
    }
    entrant_set_option(baseline, OPTION_IS_THREADS, 1);
    entrant_copy_evaluation(baseline, parallel);
    baseline->limits = parallel->limits;
    return true;
}

static bool check_entrants(const Setup *setup, int64_t depth, Error *error) {
    for (int engine = 0; engine < setup->entrant_count; engine++) {
        const Entrant *entrant = &setup->entrants[engine];
        if (!entrant_engine(entrant)->serial_equal)
            return error_set(error, "%s has no threads to scale", entrant->label);
        if (limits_have_budget(&entrant->limits))
            return error_set(
                error,
                "%s: scaling times a fixed task, so it takes no nodes= or time=", entrant->label);
        if (entrant_sets_threads(entrant))
            return error_set(error, "%s: give the threads with --threads", entrant->spec);
        if (depth || entrant_promise(entrant).goes != GOES_TO_END) continue;
        for (int i = 0; i < setup->game_count; i++)
            if (setup->variants[i].game->info->is_endless)
                return error_set(error, "%s never ends, so %s needs --depth",
                                 setup->variants[i].label, entrant->label);
    }
    return true;
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    ScalingPlan *scaling = plan->own;
    int64_t depth = 0;
    int threads[MAX_THREAD_COUNTS] = {0};
    add_defaults(arguments);
    if (!setup_games(setup, arguments, error)) return false;
    if (!setup_entrants(setup, arguments, error)) return false;
    if (!arguments_number(arguments, &FLAG_FIXED_DEPTH, 1, MAX_DEPTH, &depth, error)) return false;
    if (!check_entrants(setup, depth, error)) return false;
    if (!read_threads(plan, arguments, threads, error)) return false;
    if (!plan_positions(plan, arguments, false, error)) return false;

    scaling->depth = (int)depth;
    for (int engine = 0; engine < setup->entrant_count; engine++) {
        if (depth && !promise_has_depth(entrant_promise(&setup->entrants[engine])))
            setup_note(setup, "%s ignores --depth; its task is its playouts=",
                       setup->entrants[engine].label);
        Entrant *team = scaling->teams[engine];
        if (!make_baseline(&setup->entrants[engine], team, error)) return false;
        for (int i = 0; i < plan->rows_per_job; i++) {
            team[1 + i] = setup->entrants[engine];
            entrant_set_option(&team[1 + i], OPTION_IS_THREADS, threads[i]);
        }
    }
    for (int game = 0; game < setup->game_count; game++) {
        scaling->per_position[game] = setup->entrant_count;
        plan->job_count += scaling->per_position[game] * setup->problems[game].count;
    }
    return true;
}

static void free_plan(void *own) {
    ScalingPlan *scaling = own;
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        entrant_close(&scaling->teams[engine][0]);
}

static bool observe_timing(void *observations, const void *row, Error *error UNUSED) {
    const RawTiming *timing = row;
    const Phrase engine = phrase("%s threads=%d", timing->engine, (int)timing->threads);
    const Phrase depth = phrase("%lld", (long long)timing->depth);
    const Subject subject = {.game = timing->game,
                             .engine = engine.text,
                             .position = timing->position,
                             .task = depth.text};
    observe(observations, &subject, MEASURE_NODES, (double)timing->nodes);
    observe_time(observations, &subject, timing->seconds, timing->waited,
                 timing->reference_seconds);
    observe_answer(observations, &subject, phrase("%.17g", timing->value).text, "");
    return true;
}

static bool observe_timings(const char *folder, Observations *observations, Error *error) {
    return schema_read(&RAW_TIMINGS, folder, observe_timing, observations, error);
}

static const Command COMMAND = {
    .name = "scaling",
    .operands = "[GAME...]",
    .max_operands = MAX_GAMES,
    .summary = "measure the speed-up from more threads",
    .description = "Times each parallel engine (default: rootsplit, ybwc and lazysmp) on each "
                   "number of threads,\n"
                   "against the best serial engine of its kind, on positions (default: 20 "
                   "samples). What is lost\n"
                   "is split into extra nodes and idle time. A Monte Carlo engine runs 10,000 "
                   "playouts, or its\n"
                   "playouts=.",
    .example = "plymeter scaling othello -e ybwc --depth 9 --threads 1,2",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, &FLAG_FIXED_DEPTH, &FLAG_THREADS,
                                   EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_scaling = {
    .command = &COMMAND,
    .unit = "positions",
    .timing = TIMES_MACHINE,
    .tables = {{&RAW_TIMINGS, .tolerance = scaling_tolerance}},
    .plan_size = sizeof(ScalingPlan),
    .plan = make_plan,
    .free_plan = free_plan,
    .run = scaling_time,
    .steering = {.see = scaling_see},
    .observe = observe_timings,
    .summarise = scaling_summarise,
    .method =
        "Each engine searches the same positions on each number of threads. Its baseline is "
        "the best serial engine of the same kind, with the same options. From totals over the "
        "positions, speedup = threads \u00d7 (1 \u2212 idle) / (1 + extra_nodes). Times are wall "
        "time around the search alone, and hold only for this machine.",
};
