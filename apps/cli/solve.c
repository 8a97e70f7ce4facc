/* plymeter solve */
#include "apps/cli/searches.h"
#include "harness/command/setup.h"

static const Flag FLAG_ALL_MOVES = {"all-moves",
                                    .help = "a row for each move, scored from the mover's side"};

static bool check_solvable(const Setup *setup, Error *error) {
    if (setup->variants[0].game->info->is_endless)
        return error_set(error, "%s never ends, so it cannot be solved; try search with a limit",
                         setup->variants[0].label);
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (!entrant_proves(entrant) && entrant_promise(entrant).goes != GOES_TO_PROOF)
            return error_set(error, "%s %s, so it cannot solve", entrant->label,
                             entrant_promise(entrant).answer == ANSWER_SOUND
                                 ? "may never come to a proof"
                                 : "proves nothing");
        if (!entrant_proves(entrant) && setup->variants[0].game->scoring == SCORING_RAW)
            return error_set(error, "%s proves wins and losses, and %s has only numbers",
                             entrant->label, setup->variants[0].label);
        if (limits_are_set(&entrant->limits))
            return error_set(error,
                             "%s: solve goes to the end of the game; for a limit, use search",
                             entrant->label);
    }
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    arguments_default(arguments, &FLAG_ENGINE, "solver");
    Setup setup = {0};
    bool ok = setup_games(&setup, arguments, error) && setup_entrants(&setup, arguments, error) &&
              check_solvable(&setup, error) && setup_problems(&setup, arguments, error);
    const SearchPlan plan = {.setup = &setup,
                             .keeps_tables = true,
                             .must_agree = true,
                             .scores_moves = arguments_value(arguments, &FLAG_ALL_MOVES)};
    ok = ok && searches_run(&plan, setup_style(arguments), error);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "find the true score of positions",
    .description =
        "Searches each position to the end of the game (default engine: solver), and keeps the "
        "table\n"
        "from one position to the next. Where a file gives answers, it fails if one differs.",
    .example = "plymeter solve connect4 --position 44455554221 --all-moves",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, &FLAG_ALL_MOVES, &FLAG_SEED,
                                   &FLAG_CSV, NULL},
    .run = run,
};
