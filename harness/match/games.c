#include "harness/match/games.h"

#include "base/memory.h"
#include "harness/match/records.h"
#include "harness/model/quantity.h"
#include "harness/rating/overruns.h"
#include "harness/report/stored_games.h"

enum { MOST_GAMES = 2000000000 };

const Flag FLAG_MARGIN = {"margin", 0, "TIME",
                          .help = "how far a clock or an enforced time may be overdrawn",
                          .fallback = "100ms"};
const Flag FLAG_PATIENCE = {
    "timeout", 0, "TIME",
    .help = "without a clock, a move that takes this much longer than any --time loses",
    .fallback = "60s"};
const Flag FLAG_ENFORCE_TIME = {"enforce-time",
                                .help = "a move that overruns its --time loses the game"};
const Flag FLAG_MOVE_CAP = {"move-cap", 0, "N", .help = "a game is drawn after N plies",
                            .fallback = DEFAULT_MOVE_CAP};

const Flag FLAG_RESIGN = {
    "resign", 0, "RULE",
    .help =
        "movecount=N,score=S[,twosided=true]: a player loses after N values of -S or less in a row",
    .takes_settings = true};
const Flag FLAG_DRAW_RULE = {
    "draw", 0, "RULE",
    .help =
        "movenumber=M,movecount=N,score=S: from move M, a draw after N values each within S of 0",
    .takes_settings = true};

static bool read_terms(Arguments *arguments, Terms *terms, Error *error) {
    const char *clock = arguments_value(arguments, &FLAG_CLOCK);
    if (!setup_limits(arguments, &terms->limits, error)) return false;
    if (!limits_are_set(&terms->limits) && !clock) arguments_add(arguments, &FLAG_NODES, "10000");
    if (arguments_has(arguments, &FLAG_ENFORCE_TIME) && terms->limits.seconds > 0 && !clock &&
        !arguments_has(arguments, &FLAG_MARGIN))
        arguments_add(arguments, &FLAG_MARGIN,
                      phrase("%.0fms", 1000 * overrun_allowance(terms->limits.seconds)).text);
    const char *margin = arguments_value(arguments, &FLAG_MARGIN);
    int64_t cap = 0;
    bool ok = setup_limits(arguments, &terms->limits, error);
    if (ok && clock) ok = game_clock_parse("--clock", clock, &terms->clock, error);
    if (ok && !quantity_is_no_time(margin))
        ok = quantity_seconds("--margin", margin, &terms->margin, error);
    if (ok)
        ok = quantity_seconds("--timeout", arguments_value(arguments, &FLAG_PATIENCE),
                              &terms->timeout, error);
    if (ok) ok = arguments_number(arguments, &FLAG_MOVE_CAP, 1, MAX_GAME_PLIES, &cap, error);
    if (ok)
        ok = adjudication_parse(arguments_value(arguments, &FLAG_RESIGN),
                                arguments_value(arguments, &FLAG_DRAW_RULE), &terms->adjudication,
                                error);
    terms->enforces_time = arguments_has(arguments, &FLAG_ENFORCE_TIME);
    terms->move_cap = (int)cap;
    return ok;
}

static void weigh_limits(Plan *plan, const Terms *terms) {
    const Setup *setup = &plan->setup;
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        plan->is_timed |= terms_are_timed(terms, entrant);
        if (entrant_threads(entrant) > 1 && entrant_limits(entrant, terms->limits).nodes)
            setup_note(setup,
                       "%s shares its nodes among %d threads, so its games will not repeat; on "
                       "one thread they do",
                       entrant->label, entrant_threads(entrant));
    }
}

static bool set_log(Setup *setup, const char *path, Error *error) {
    bool has_program = false;
    for (Entrant *entrant = setup->entrants; entrant < setup->entrants + setup->entrant_count;
         entrant++) {
        has_program |= entrant->protocol != NULL;
        entrant->log = memory_printf("%s", path);
    }
    if (has_program) return true;
    return error_set(error,
                     "--log is for other programs, and none plays; moves.csv has each search");
}

bool games_plan(Plan *plan, Arguments *arguments, Error *error) {
    Schedule *schedule = plan->own;
    schedule->game_count = plan->setup.game_count;
    if (!read_terms(arguments, &schedule->terms, error)) return false;
    const char *log = arguments_value(arguments, &FLAG_LOG);
    if (log && !set_log(&plan->setup, log, error)) return false;
    if (!openings_choose(arguments, &plan->setup, schedule->spare_openings, schedule->openings,
                         error))
        return false;
    weigh_limits(plan, &schedule->terms);
    if (schedule->terms.enforces_time && !plan->is_timed)
        return error_set(error, "--enforce-time needs a --time");
    char *book = schedule->openings[0].book.text;
    if (book)
        plan_keep_input(
            plan, arguments, &FLAG_OPENINGS,
            (PlanInput){.name = "openings.txt", .text = book, .difference = "its openings differ"});
    return true;
}

bool games_count_jobs(Plan *plan, Error *error) {
    const Schedule *schedule = plan->own;
    plan->job_count = schedule->size;
    plan->takes_any_order = !schedule->test.is_set && !schedule->trials;
    if (plan->job_count <= MOST_GAMES) return true;
    return error_set(error,
                     "that is %ld games, and a run may have %d; ask for fewer --pairs or engines",
                     plan->job_count, MOST_GAMES);
}

int64_t games_count_moves(const Plan *plan, const void *row) {
    const RawGame *game = row;
    return game->id <= ((const Schedule *)plan->own)->trials ? 0 : game->plies;
}

int64_t games_count_faults(const Plan *plan UNUSED, const void *game) {
    return reason_is_fault(((const RawGame *)game)->reason);
}

bool games_export(const Report *report, Ledger *ledger, Error *error) {
    Names built_in = {0};
    for (int i = 0; i < report->games.count; i++)
        if (report_find_game(report, report->games.items[i]))
            names_add(&built_in, report->games.items[i]);
    const bool ok = records_save(report, ledger, &built_in, error);
    names_free(&built_in);
    return ok;
}

static bool observe_game(void *observations, const void *row, Error *error UNUSED) {
    const RawGame *game = row;
    const double points = (double)game->result / 2;
    observe(observations,
            &(Subject){.game = game->game,
                       .engine = game->first,
                       .position = game->opening,
                       .task = phrase("1 %s", game->second).text},
            MEASURE_ELO, points);
    observe(observations,
            &(Subject){.game = game->game,
                       .engine = game->second,
                       .position = game->opening,
                       .task = phrase("2 %s", game->first).text},
            MEASURE_ELO, 1 - points);
    return true;
}

bool games_observe(const char *folder, Observations *observations, Error *error) {
    return schema_read(&RAW_GAMES, folder, observe_game, observations, error);
}
