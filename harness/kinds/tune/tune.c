/* plymeter tune: its flags and its plan. */
#include <stdlib.h>

#include "harness/kinds/tune/holdout.h"
#include "harness/kinds/tune/raw.h"
#include "harness/kinds/tune/starts.h"
#include "harness/kinds/tune/summary.h"
#include "harness/kinds/tune/trials.h"
#include "harness/match/games.h"

enum { DEFAULT_PAIRS = 1000, FEWEST_CONFIRMING = 50 };

const Flag FLAG_CONFIRM = {
    "confirm", 0, "N",
    .help = "pairs in the last match (default: a quarter of --pairs, and 50 or more)"};

static bool read_parameters(Parameters *parameters, const Arguments *arguments, Error *error) {
    if (!arguments_has(arguments, &FLAG_PARAM) || arguments_count(arguments, &FLAG_ENGINE) != 1)
        return error_set(error, "tune needs one engine and a --param, as in: %s",
                         arguments->command->example);
    for (int i = 0; arguments_nth(arguments, &FLAG_PARAM, i); i++)
        if (!parameters_add(parameters, arguments_nth(arguments, &FLAG_PARAM, i), error))
            return false;
    return true;
}

static bool check_resigning(const Parameters *parameters, const Arguments *arguments,
                            Error *error) {
    for (int i = 0; arguments_has(arguments, &FLAG_RESIGN) && i < parameters->count; i++)
        if (strncmp(parameters->items[i].key.text, "eval.", strlen("eval.")) == 0)
            return error_set(error,
                             "--resign would reward weights that only make the values smaller, "
                             "and so never resign; tune weights without it");
    return true;
}

/* The entrants become the roles, and run.ini gets each start and each range in full. */
static bool cast_roles(Plan *plan, Arguments *arguments, Error *error) {
    TunePlan *tune = plan->own;
    Setup *setup = &plan->setup;
    int64_t starts[MOST_PARAMETERS];
    arguments_remove(arguments, &FLAG_PARAM);
    for (int i = 0; i < tune->parameters.count; i++) {
        starts[i] = tune->parameters.items[i].start;
        arguments_add(arguments, &FLAG_PARAM, parameter_range(&tune->parameters.items[i]).text);
    }
    char *engine = parameters_apply(&tune->parameters, setup->entrants[0].spec, starts, NULL);
    names_add(&tune->engine, engine);
    arguments_remove(arguments, &FLAG_ENGINE);
    for (int role = 0; role < ROLE_COUNT; role++) {
        char *text = parameters_apply(&tune->parameters, engine, starts, ROLE_NAMES[role]);
        arguments_add(arguments, &FLAG_ENGINE, text);
        free(text);
    }
    free(engine);
    entrant_close(&setup->entrants[--setup->entrant_count]);
    plan->named_engines = &tune->engine;
    plan->signed_entrants = 1;
    return setup_entrants(setup, arguments, error);
}

static bool make_schedule(Plan *plan, Arguments *arguments, Error *error) {
    Schedule *schedule = plan->own;
    int64_t pairs = 0, held = 0;
    arguments_default(arguments, &FLAG_PAIRS, phrase("%d", DEFAULT_PAIRS).text);
    if (!arguments_number(arguments, &FLAG_PAIRS, 1, MAX_PAIRS, &pairs, error)) return false;
    arguments_default(arguments, &FLAG_CONFIRM,
                      phrase("%d", score_max(FEWEST_CONFIRMING, (int)pairs / 4)).text);
    if (!arguments_number(arguments, &FLAG_CONFIRM, 1, MAX_PAIRS, &held, error)) return false;
    schedule->spare_openings = (int)held;
    if (!games_plan(plan, arguments, error)) return false;
    for (int game = 0; game < schedule->game_count; game++) {
        Openings *openings = &schedule->openings[game];
        if (!holdout_part(openings, (int)pairs, (int)held, error)) return false;
        if (openings->count < pairs + held)
            setup_note(&plan->setup, "the last match of %s gets half of its openings: %d pairs",
                       openings->variant->label, openings->count - (int)pairs);
    }

    schedule_add_pairing(schedule, PLUS, MINUS);
    schedule_add_block(schedule,
                       (Block){.end_opening = (int)pairs, .pairing_count = 1, .mixes_games = true});
    schedule->trials = schedule->size;
    schedule_add_pairing(schedule, TUNED, START);
    for (int game = 0; game < schedule->game_count; game++)
        schedule_add_block(schedule, (Block){.game = game,
                                             .first_opening = (int)pairs,
                                             .end_opening = (int)(pairs + held),
                                             .first_pairing = 1,
                                             .pairing_count = 1});
    return games_count_jobs(plan, error);
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    TunePlan *tune = plan->own;
    Setup *setup = &plan->setup;
    setup_default_games(arguments, true);
    if (!setup_games(setup, arguments, error)) return false;
    if (!read_parameters(&tune->parameters, arguments, error)) return false;
    if (!check_resigning(&tune->parameters, arguments, error)) return false;
    if (!setup_entrants(setup, arguments, error)) return false;
    if (!starts_find(&tune->parameters, setup, error)) return false;
    return cast_roles(plan, arguments, error) && make_schedule(plan, arguments, error);
}

static void free_plan(void *own) {
    TunePlan *tune = own;
    schedule_free(&tune->schedule);
    names_free(&tune->engine);
}

static int64_t count_values(const Plan *plan UNUSED, const void *game UNUSED) { return 1; }

static const Command COMMAND = {
    .name = "tune",
    .operands = "GAME...",
    .min_operands = 1,
    .max_operands = MAX_GAMES,
    .takes_external_engines = true,
    .summary = "find better values for an engine's numbers, and test them",
    .description = "Tunes the numbers that --param names by SPSA, in --pairs pairs of games "
                   "(default: 1000) of\n"
                   "the engine against itself. Each starts at its value in -e, or else at its "
                   "default. Then the\n"
                   "tuned values meet the start, on openings that tuning never saw. That match is "
                   "the finding.\n"
                   "--gate exits with 1 unless it shows them to be stronger.",
    .example = "plymeter tune othello -e ordered --param eval.corner=0..200 --depth 3 --pairs 2000",
    .flags = (const Flag *const[]){&FLAG_ENGINE, &FLAG_PARAM, LIMIT_FLAGS, &FLAG_CLOCK, &FLAG_PAIRS,
                                   &FLAG_CONFIRM, BOOK_FLAGS, &FLAG_GATE, REFEREE_FLAGS,
                                   EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_tune = {
    .command = &COMMAND,
    HAS_GAMES,
    .tables = {GAME_TABLES, [TABLE_VALUES] = {&RAW_VALUES, count_values, audit_later_tolerance}},
    .plan_size = sizeof(TunePlan),
    .plan = make_plan,
    .free_plan = free_plan,
    .run = trials_play,
    .salvage = trials_salvage,
    .steering = {.state_size = sizeof(Tuner),
                 .see = trials_see,
                 .decide = trials_decide,
                 .input_size = sizeof(Centre),
                 .remark = trials_remark,
                 .free_state = trials_free},
    .audit = trials_audit,
    .summarise = tune_summarise,
    .pass_gate = tune_pass_gate,
    .method = "In each pair of games, all values shifted one way at random met all shifted the "
              "other, and "
              "then moved towards the winner (SPSA). The tuned values are the average of the "
              "last two fifths of "
              "that course. They then played the start on other openings, each from both sides. "
              "The verdict "
              "is that match's alone, by an exact sign test on its pairs, and so is the 95% "
              "interval. Elo "
              "gained against oneself is usually more than would be gained against others.",
};
