/* plymeter tournament */
#include <stdlib.h>

#include "harness/cli/experiment.h"
#include "harness/console/console.h"
#include "harness/model/quantity.h"
#include "harness/report/report.h"
#include "harness/tournament/tournament.h"

static const Flag FLAG_PAIRS = {"pairs", 0, "N", .help = "openings a pairing plays from both sides",
                                .fallback = "50"};
static const Flag FLAG_OPENING_PLIES = {"plies", 0, "N",
                                        .help = "random moves in an opening (default: by game)"};
static const Flag FLAG_WORKERS = {"workers", 'j', "N",
                                  .help = "games at once (default: as many as fit the cores)",
                                  .is_incidental = true};

static bool read_limits(Arguments *arguments, Limits *limits, Error *error) {
    if (!setup_limits(arguments, limits, error)) return false;
    if (limits_are_set(limits)) return true;
    arguments_add(arguments, &FLAG_NODES, "10000");
    return setup_limits(arguments, limits, error);
}

static bool read_workers(const Arguments *arguments, const Setup *setup, int64_t *workers,
                         Error *error) {
    const int cores = quantity_cores(), threads = setup_threads(setup);
    *workers = cores > threads ? cores / threads : 1;
    if (!arguments_number(arguments, &FLAG_WORKERS, 1, MAX_THREADS, workers, error)) return false;
    if (*workers > 1 && *workers * threads > cores)
        console_note("%d workers of %d thread%s on %d cores: times will not be fair", (int)*workers,
                     threads, threads == 1 ? "" : "s", cores);
    return true;
}

static bool draw_openings(const Arguments *arguments, const Setup *setup, Samples *openings,
                          Error *error) {
    int64_t pairs = 0, plies = -1;
    if (!arguments_number(arguments, &FLAG_PAIRS, 1, MAX_PAIRS, &pairs, error) ||
        !arguments_number(arguments, &FLAG_OPENING_PLIES, 0, MAX_DEPTH, &plies, error))
        return false;
    for (int i = 0; i < setup->game_count; i++) {
        const Variant *variant = &setup->variants[i];
        if (variant->game->info->is_endless)
            return error_set(error, "%s never ends, so it has no tournaments; try growth",
                             variant->label);
        openings[i] = plies < 0
                          ? samples_by_play_within(variant, (int)pairs,
                                                   variant->defaults.opening_plies, setup->seed)
                          : samples_by_play(variant, (int)pairs, (int)plies, setup->seed);
        if (!setup_check_samples(&openings[i], (int)pairs, "opening", error)) return false;
    }
    return true;
}

static void note_shared_node_limits(const Setup *setup, Limits limits) {
    for (const Entrant *entrant = setup->entrants; entrant < setup->entrants + setup->entrant_count;
         entrant++)
        if (entrant->threads > 1 && entrant_limits(entrant, limits).nodes)
            console_note("%s shares its nodes among %d threads, so its games will not repeat; with "
                         "threads=1 they do",
                         entrant->label, entrant->threads);
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    Samples openings[MAX_GAMES] = {0};
    Limits limits = {0};
    int64_t workers = 1;
    setup_default_games(arguments, true);
    bool ok =
        setup_games(&setup, arguments, error) && setup_entrants(&setup, arguments, error) &&
        (setup.entrant_count > 1 || error_set(error, "a tournament needs two engines or more")) &&
        read_limits(arguments, &limits, error) &&
        read_workers(arguments, &setup, &workers, error) &&
        draw_openings(arguments, &setup, openings, error);
    if (ok) note_shared_node_limits(&setup, limits);

    const Schedule schedule = {openings, setup.game_count, setup.entrants, setup.entrant_count,
                               limits,   setup.seed};
    char *folder = ok ? experiment_begin(arguments, &setup, error) : NULL;
    ok = folder && tournament_play(&schedule, (int)workers, folder, error) &&
         report_tournament(folder, stdout, setup_style(arguments), error);
    free(folder);
    for (int i = 0; i < setup.game_count; i++)
        samples_free(&openings[i]);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_TOURNAMENT = {
    .name = "tournament",
    .operands = "[GAME...]",
    .max_operands = MAX_GAMES,
    .summary = "play a round robin, and rate the engines",
    .description =
        "Plays a round robin in each game between the engines (default: the classic four), with a\n"
        "limit for each move (default: --nodes 10000). Every pairing plays the same seeded "
        "openings,\n"
        "each from both sides. Prints a cross-table and Elo ratings with 95% intervals.",
    .example =
        "plymeter tournament connect4 othello -e minimax -e ordered --nodes 20000 --pairs 50",
    .flags = (const Flag *const[]){&FLAG_ENGINE, LIMIT_FLAGS, &FLAG_PAIRS, &FLAG_OPENING_PLIES,
                                   &FLAG_SEED, &FLAG_WORKERS, &FLAG_OUT, &FLAG_CSV, NULL},
    .run = run,
};
