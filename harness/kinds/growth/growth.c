/* plymeter growth: its flags and its plan. */
#include <math.h>

#include "harness/kinds/growth/job.h"
#include "harness/kinds/growth/raw.h"
#include "harness/kinds/growth/summary.h"
#include "harness/model/quantity.h"
#include "harness/model/range.h"

static const Flag FLAG_DEPTHS = {
    "depth", 'd', "A..B", .help = "the depths to measure; B alone is 1..B (default: by game)"};
const Flag FLAG_BUDGET = {"budget", 0, "NODES",
                          .help = "each engine goes as deep as its mean nodes stay within this"};
static const Flag FLAG_TIMEOUT = {"timeout", 0, "TIME",
                                  .help = "give up on a search after this long", .fallback = "10s"};

enum { DEEPEST_BY_BUDGET = 64 };
static const int64_t LARGEST_BUDGET = 1000000000000;

/* Leaves last_depth at 0 if the user gave no depths. */
static bool read_depths(const char *text, int *first_depth, int *last_depth, Error *error) {
    *first_depth = 1;
    if (!text) return true;
    Range depths;
    if (!range_read("depth", text, 1, MAX_DEPTH, "2..8", &depths, error)) return false;
    if (!depths.is_single) *first_depth = depths.first;
    *last_depth = depths.last;
    return true;
}

static bool check_entrants(const Setup *setup, const GrowthPlan *plan, Error *error) {
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (limits_have_budget(&entrant->limits))
            return error_set(error,
                             "%s: growth searches to fixed depths, so it takes no nodes= or time=; "
                             "see --timeout",
                             entrant->label);
        const bool has_depth = promise_has_depth(entrant_promise(entrant));
        if (!has_depth && plan->budget)
            return error_set(error, "%s does not search to a depth, so --budget cannot measure it",
                             entrant->label);
        if (!has_depth)
            setup_note(setup,
                       "%s does not search to a depth, so its fit and speed-ups mean nothing",
                       entrant->label);
        if (!entrant_reaches(entrant, plan->first_depth))
            return error_set(error, "%s: its depth= ends before --depth begins", entrant->label);
    }
    return true;
}

/* One job for each position, depth and engine. A `last_depth` of 0 stands for each game's own. */
static void count_jobs(Plan *plan, int last_depth) {
    const Setup *setup = &plan->setup;
    GrowthPlan *growth = plan->own;
    for (int game = 0; game < setup->game_count; game++) {
        const int last = last_depth ? last_depth : setup->variants[game].defaults.growth_depth;
        for (int depth = growth->first_depth; depth <= last; depth++)
            for (int i = 0; i < setup->entrant_count; i++)
                if (entrant_reaches(&setup->entrants[i], depth)) growth->per_position[game]++;
        plan->job_count += growth->per_position[game] * setup->problems[game].count;
    }
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    GrowthPlan *growth = plan->own;
    setup_default_games(arguments, false);
    if (!setup_games(setup, arguments, error)) return false;
    if (!setup_entrants(setup, arguments, error)) return false;

    const char *depths = arguments_value(arguments, &FLAG_DEPTHS);
    int last_depth = 0;
    if (!read_depths(depths, &growth->first_depth, &last_depth, error)) return false;
    if (!arguments_number(arguments, &FLAG_BUDGET, 1, LARGEST_BUDGET, &growth->budget, error))
        return false;
    if (!check_entrants(setup, growth, error)) return false;

    const char *timeout = arguments_value(arguments, &FLAG_TIMEOUT);
    if (!quantity_seconds("--timeout", timeout, &growth->timeout, error)) return false;
    if (!plan_positions(plan, arguments, false, error)) return false;

    /* With a budget, an engine's deeper jobs are dropped once it has gone over. */
    plan->drops_jobs = growth->budget != 0;
    if (growth->budget && !last_depth) last_depth = DEEPEST_BY_BUDGET;
    for (int i = 0; i < setup->entrant_count; i++) {
        growth->unlimited[i] = setup->entrants[i];
        growth->unlimited[i].limits = (Limits){0};
    }
    count_jobs(plan, last_depth);
    return true;
}

/* Hands one stored search to `compare`. */
static bool observe_search(void *observations, const void *row, Error *error UNUSED) {
    const RawSearch *search = row;
    const Phrase depth = phrase("%d", (int)search->depth);
    const Subject subject = {search->game, search->engine, search->position, depth.text};
    const bool is_done = search->status == STATUS_DONE && search->nodes != UNKNOWN;
    observe(observations, &subject, MEASURE_NODES, is_done ? (double)search->nodes : NAN);
    if (!is_done) return true;
    observe_time(observations, &subject, search->seconds, search->waited,
                 search->reference_seconds);
    observe_answer(observations, &subject, phrase("%.17g", search->value).text, search->best_move);
    return true;
}

static bool observe_searches(const char *folder, Observations *observations, Error *error) {
    return schema_read(&RAW_SEARCHES, folder, observe_search, observations, error);
}

static const Command COMMAND = {
    .name = "growth",
    .operands = "[GAME...]",
    .max_operands = MAX_GAMES,
    .summary = "measure how nodes and time grow with depth",
    .description =
        "Searches positions (default: 20 samples) at each depth with each engine (default: the\n"
        "classic four), fits each engine's branching factor, and plots the results. "
        "An engine with\n"
        "its own depth= goes no deeper than that. The run fails if two exact engines disagree.",
    .example = "plymeter growth connect4 othello --depth 1..6 --out runs/growth",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, &FLAG_DEPTHS, &FLAG_BUDGET,
                                   &FLAG_TIMEOUT, &FLAG_LANG, EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_growth = {
    .command = &COMMAND,
    .unit = "searches",
    .timing = TIMES_SEARCHES,
    .tables = {{&RAW_SEARCHES, .tolerance = growth_tolerance}},
    .plan_size = sizeof(GrowthPlan),
    .plan = make_plan,
    .run = growth_search,
    .steering = {.state_size = sizeof(GrowthState), .see = growth_see, .decide = growth_decide},
    .observe = observe_searches,
    .summarise = growth_summarise,
};
