/* plymeter accuracy: its flags and its plan. */
#include "harness/kinds/accuracy/job.h"
#include "harness/kinds/accuracy/raw.h"
#include "harness/kinds/accuracy/summary.h"
#include "harness/model/quantity.h"

static const Flag FLAG_TIMEOUT = {
    "timeout", 0, "TIME",
    .help = "to solve one move, or the position is left out; and for a program to answer",
    .fallback = "10s"};

/* More are drawn than are wanted, since in many positions all moves are equally good. */
enum { CANDIDATES_EACH = 5, SPARE_CANDIDATES = 100 };

/* `plies` is -1 without --plies: then they are as late as the game needs to be solvable. */
static Samples draw_candidates(const Variant *variant, int count, int64_t plies, uint64_t seed) {
    if (plies >= 0) return samples_by_play(variant, count, (int)plies, seed);
    if (variant->game->info->print_ending) return samples_of_endings(variant, count, seed);
    const int solvable_plies = variant->defaults.solvable_plies;
    if (solvable_plies) return samples_by_play_within(variant, count, solvable_plies, seed);
    return samples_typical(variant, count, seed);
}

static bool draw_samples(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    AccuracyPlan *accuracy = plan->own;
    int64_t wanted = 0, plies = -1;
    arguments_default(arguments, &FLAG_SAMPLES, "100");
    if (!arguments_number(arguments, &FLAG_SAMPLES, 1, MAX_SAMPLES, &wanted, error)) return false;
    if (!arguments_number(arguments, &FLAG_PLIES, 0, MAX_DEPTH, &plies, error)) return false;
    accuracy->wanted = (int)wanted;
    plan->drops_jobs = true;
    const int candidates = CANDIDATES_EACH * accuracy->wanted + SPARE_CANDIDATES;
    for (int game = 0; game < setup->game_count; game++) {
        const Variant *variant = &setup->variants[game];
        if (plies < 0 && variant->defaults.solvable_plies == NEVER_SOLVABLE)
            return error_set(error,
                             "random play reaches no position of %s that can be solved; give "
                             "--positions, with their best moves",
                             variant->label);
        Samples samples = draw_candidates(variant, candidates, plies, setup->seed);
        problems_add_samples(&setup->problems[game], &samples);
        const bool ok = setup_check_samples(setup, &samples, accuracy->wanted, "position", error);
        samples_free(&samples);
        if (!ok) return false;
    }
    return true;
}

/* Here `all` is the games whose samples can be solved. */
static void expand_all(Arguments *arguments) {
    const int given = arguments_count(arguments, NULL);
    setup_default_games(arguments, true);
    if (arguments_count(arguments, NULL) == given) return;
    Names solvable = {0};
    for (int i = 0; arguments_nth(arguments, NULL, i); i++) {
        Variant variant;
        const bool is_open = variant_open(arguments_nth(arguments, NULL, i), &variant, &(Error){0});
        if (is_open && variant.defaults.solvable_plies != NEVER_SOLVABLE)
            names_add(&solvable, variant.label);
        variant_close(&variant);
    }
    arguments_remove(arguments, NULL);
    for (int i = 0; i < solvable.count; i++)
        arguments_add(arguments, NULL, solvable.items[i]);
    names_free(&solvable);
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    AccuracyPlan *accuracy = plan->own;
    expand_all(arguments);
    if (!setup_games(setup, arguments, error)) return false;
    if (!grid_plan(plan, arguments, NULL, &accuracy->grid, error)) return false;
    if (!setup_limits(arguments, &accuracy->limits, error)) return false;
    const char *timeout = arguments_value(arguments, &FLAG_TIMEOUT);
    if (!quantity_seconds("--timeout", timeout, &accuracy->timeout, error)) return false;
    Entrant *solver = &accuracy->team[setup->entrant_count];
    if (!entrant_parse("solver:threads=1", solver, error)) return false;

    for (int game = 0; game < setup->game_count; game++)
        if (setup->variants[game].game->info->is_endless)
            return error_set(error, "%s never ends, so it has no perfect play",
                             setup->variants[game].label);
    for (int i = 0; i < setup->entrant_count; i++) {
        accuracy->team[i] = setup->entrants[i];
        if (!limits_are_set(&accuracy->limits) && !limits_are_set(&accuracy->team[i].limits) &&
            entrant_promise(&setup->entrants[i]).goes != GOES_TO_END)
            accuracy->team[i].limits.nodes = DEFAULT_NODES;
        plan->is_timed |= entrant_limits(&setup->entrants[i], accuracy->limits).seconds > 0;
    }

    if (setup_names_positions(arguments)) {
        if (!plan_positions(plan, arguments, true, error)) return false;
    } else {
        if (!draw_samples(plan, arguments, error)) return false;
    }
    for (int game = 0; game < setup->game_count; game++) {
        accuracy->per_position[game] = 1;
        plan->job_count += setup->problems[game].count;
    }
    return true;
}

static void free_plan(void *own) {
    AccuracyPlan *accuracy = own;
    entrant_close(&accuracy->team[accuracy->grid.settings.count]);
    grid_free(&accuracy->grid);
}

static int64_t count_choices(const Plan *plan UNUSED, const void *truth) {
    return ((const RawTruth *)truth)->choices;
}

static bool observe_choice(void *observations, const void *row, Error *error UNUSED) {
    const RawChoice *choice = row;
    const Phrase engine = *choice->key
                              ? phrase("%s %s=%s", choice->engine, choice->key, choice->value)
                              : phrase("%s", choice->engine);
    const Subject subject = {
        .game = choice->game, .engine = engine.text, .position = choice->position, .task = ""};
    observe(observations, &subject, MEASURE_KEPT,
            choice->score == UNKNOWN ? (double)choice->is_best : choice_keeps_outcome(choice));
    if (choice->nodes != UNKNOWN)
        observe(observations, &subject, MEASURE_NODES, (double)choice->nodes);
    observe_time(observations, &subject, choice->seconds, choice->waited,
                 choice->reference_seconds);
    observe_answer(observations, &subject, "", choice->move);
    return true;
}

static bool observe_choices(const char *folder, Observations *observations, Error *error) {
    return schema_read(&RAW_CHOICES, folder, observe_choice, observations, error);
}

static const Command COMMAND = {
    .name = "accuracy",
    .operands = "GAME...",
    .min_operands = 1,
    .max_operands = MAX_GAMES,
    .takes_external_engines = true,
    .summary = "measure how often engines find a perfect move",
    .description = "Sets each engine's move against perfect play, in positions (default: 100 "
                   "samples that are late\n"
                   "enough to solve). The truth is the file's answers, or else the solver's. "
                   "Without a limit each\n"
                   "search gets --nodes 10000, but for the solver's, which goes to the end.",
    .example = "plymeter accuracy connect4 -e ordered --vary depth=1..8 --samples 200",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, &FLAG_VARY, LIMIT_FLAGS,
                                   &FLAG_TIMEOUT, EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_accuracy = {
    .command = &COMMAND,
    .unit = "positions",
    .timing = TIMES_NOTHING,
    .tables = {[TABLE_TRUTHS] = {&RAW_TRUTHS, .tolerance = accuracy_truth_tolerance},
               [TABLE_CHOICES] = {&RAW_CHOICES, .count_rows = count_choices,
                                  .tolerance = accuracy_choice_tolerance}},
    .plan_size = sizeof(AccuracyPlan),
    .plan = make_plan,
    .free_plan = free_plan,
    .run = accuracy_judge,
    .steering = {.state_size = sizeof(AccuracyState),
                 .see = accuracy_see,
                 .decide = accuracy_decide},
    .observe = observe_choices,
    .summarise = accuracy_summarise,
    .method = "Every move of a position is scored once, by the file's answers or by the solver. A "
              "move is best if no other has a better score, "
              "and keeps the outcome if a win stays a win and a draw a draw; in a lost position "
              "every move does. With dice a move's score is its exact share of the points, and it "
              "gives away what the best move has more. Samples come from random play, "
              "and leave out positions in which all moves score alike. Intervals are Wilson's. "
              "Chance is what a uniformly random move would get.",
};
