/* plymeter sweep: its flags and its plan. */
#include <stdlib.h>

#include "base/text.h"
#include "harness/kinds/sweep/summary.h"
#include "harness/match/games.h"
#include "harness/match/stages.h"
#include "harness/model/escapes.h"
#include "harness/run/grid.h"
#include "harness/run/plan.h"

const Flag FLAG_AGAINST = {"against", 0, "ENGINE",
                           .help = "every setting meets this engine (default: its neighbours)"};

const Flag FLAG_MEET = {
    "meet", 0, "WHICH",
    .help = "which values meet: neighbours, or all (default: all if they are words)"};

typedef struct {
    Schedule schedule;
    Grid grid;
} SweepPlan;

/* Few matches, each between players that are near enough to take points from each other. */
static void add_pairings(Schedule *schedule, const Grid *grid, bool has_opponent, bool all_meet) {
    const int values = grid->values.count;
    const int settings = grid->settings.count;
    for (int a = 0; a < settings; a++) {
        if (has_opponent) {
            schedule_add_pairing(schedule, a, settings); /* the opponent follows the settings */
            continue;
        }
        /* The same engine at later values, and then each later engine at the same value. */
        for (int b = a + 1; b % values != 0 && (all_meet || b == a + 1); b++)
            schedule_add_pairing(schedule, a, b);
        for (int b = a + values; b < settings; b += values)
            schedule_add_pairing(schedule, a, b);
    }
}

/* run.ini records it, so a folder whose plan does not say is one in which only neighbours met. */
static bool choose_meetings(const Plan *plan, const Grid *grid, Arguments *arguments,
                            Error *error) {
    const char *given = arguments_value(arguments, &FLAG_MEET);
    const bool has_opponent = arguments_has(arguments, &FLAG_AGAINST);
    if (given && has_opponent) return error_set(error, "give --meet or --against, not both");
    if (given && strcasecmp(given, "neighbours") != 0 && !sweep_meets_all(given))
        return error_set(error, "--meet must be neighbours or all, not '%.40s'", given);
    const bool is_stored = plan->setup.is_quiet || !plan->vintage.all_words_meet;
    if (!given && !has_opponent && !is_stored && grid_has_words(grid) && grid->values.count > 2)
        arguments_add(arguments, &FLAG_MEET, "all");
    return true;
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    SweepPlan *sweep = plan->own;
    Schedule *schedule = &sweep->schedule;
    if (!arguments_has(arguments, &FLAG_VARY))
        return error_set(error, "sweep needs --vary, as in: %s", arguments->command->example);
    const char *against = arguments_value(arguments, &FLAG_AGAINST);
    if (against && !text_is_utf8(against)) { /* run.ini must be UTF-8 */
        char *escaped = escapes_add(against);
        arguments_set(arguments, &FLAG_AGAINST, escaped);
        free(escaped);
    }
    setup_default_games(arguments, true);
    if (!setup_games(&plan->setup, arguments, error)) return false;
    const char *opponent = arguments_value(arguments, &FLAG_AGAINST);
    if (!grid_plan(plan, arguments, opponent, &sweep->grid, error)) return false;
    if (sweep->grid.values.count < 2)
        return error_set(error, "--vary: a sweep needs two values or more; A..B goes in steps of "
                                "1, and A..B*2 doubles");
    if (!choose_meetings(plan, &sweep->grid, arguments, error)) return false;
    if (!games_plan(plan, arguments, error)) return false;
    if (plan->extends && schedule->game_count > 1)
        return error_set(error, "--extend works for a sweep of one game");
    StageList stages; /* only the summary needs them, since more pairs simply get later ids */
    const bool has_stages = stages_plan(plan, arguments, &stages, error);
    free(stages.items);
    if (!has_stages) return false;
    add_pairings(schedule, &sweep->grid, arguments_has(arguments, &FLAG_AGAINST),
                 sweep_meets_all(arguments_value(arguments, &FLAG_MEET)));
    for (int game = 0; game < schedule->game_count; game++)
        schedule_add_block(schedule, (Block){.game = game,
                                             .end_opening = MAX_PAIRS,
                                             .pairing_count = schedule->pairing_count});
    return games_count_jobs(plan, error);
}

static void free_plan(void *own) {
    SweepPlan *sweep = own;
    schedule_free(&sweep->schedule);
    grid_free(&sweep->grid);
}

/* Two sweeps compare only against a fixed opponent: a setting's neighbours change with it. */
static bool observe_games(const char *folder, Observations *observations, Error *error) {
    IniFile settings;
    char *path = folder_path(folder, SETTINGS_FILE);
    bool ok = settings_read(path, &settings, error);
    if (ok && !ini_file_nth(&settings, "sweep", FLAG_AGAINST.name, 0))
        ok = error_set(error,
                       "%s: without --against a sweep has no fixed opponent, so it cannot "
                       "be compared with another",
                       folder);
    ini_file_free(&settings);
    free(path);
    return ok && games_observe(folder, observations, error);
}

static const Command COMMAND = {
    .name = "sweep",
    .operands = "GAME...",
    .min_operands = 1,
    .max_operands = MAX_GAMES,
    .takes_external_engines = true,
    .summary = "vary a budget or an option, and plot Elo against it",
    .description = "Plays each engine at each value of --vary. Neighbouring numbers meet, or all "
                   "words, and so do\n"
                   "the engines at each value; or with --against, each meets that engine. For a "
                   "budget it gives\n"
                   "the Elo of a doubling, and for an option the best value. A varied budget "
                   "replaces the other\n"
                   "limits.",
    .example =
        "plymeter sweep connect4 -e alphabeta -e ordered --vary 'nodes=250..4k*4' --pairs 50",
    .flags = (const Flag *const[]){&FLAG_ENGINE, &FLAG_VARY, &FLAG_AGAINST, &FLAG_MEET, LIMIT_FLAGS,
                                   &FLAG_CLOCK, OPENING_FLAGS, &FLAG_STAGES, REFEREE_FLAGS,
                                   EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_sweep = {
    .command = &COMMAND,
    PLAYS_GAMES,
    .plan_size = sizeof(SweepPlan),
    .plan = make_plan,
    .free_plan = free_plan,
    .observe = observe_games,
    .summarise = sweep_summarise,
    .method = "Every match plays the same openings, each from both sides. All settings are rated "
              "together by the Bradley-Terry "
              "likelihood, from the first engine's first setting or from the common opponent. "
              "Intervals come from resampling the openings. "
              "The Elo of a doubling is the slope of a least-squares line through an engine's "
              "ratings, and so an average over "
              "this range. Elo gained against oneself is usually more than would be gained against "
              "others.",
};
