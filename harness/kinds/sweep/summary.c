#include "harness/kinds/sweep/summary.h"

#include <math.h>
#include <stdlib.h>

#include "harness/kinds/sweep/findings.h"
#include "harness/match/conditions.h"
#include "harness/match/openings.h"
#include "harness/match/replay/replay.h"
#include "harness/match/stages.h"
#include "harness/match/troubles.h"
#include "harness/rating/game_tables.h"
#include "harness/rating/leads.h"
#include "harness/rating/tables.h"
#include "harness/run/signature.h"

#define AS_ELO .decimals = 4, .show = show_elo
#define POINT_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, "the game, or all", .is_detail = true)                                      \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(TEXT, key, "what was varied", .is_detail = true)                                        \
    COLUMN(TEXT, value, "of what was varied; a time is in seconds")                                \
    COLUMN(INTEGER, games, "that this setting played, without repeats")                            \
    COLUMN(REAL, elo, "its rating", AS_ELO)                                                        \
    COLUMN(REAL, elo_low, "the low end of its 95% interval", AS_ELO, .corrected_in = RELEASE_1_2)  \
    COLUMN(REAL, elo_high, "the high end", AS_ELO, .corrected_in = RELEASE_1_2)                    \
    COLUMN(REAL, nodes_per_move, "on average", .decimals = 1, .show = show_count)                  \
    COLUMN(REAL, seconds_per_move, "on average", .decimals = 9, .show = show_seconds,              \
           .heading = "Time per move")                                                             \
    TOTAL_COLUMN(COLUMN)
DECLARE_TABLE(Point, POINTS, "sweep.csv", POINT_COLUMNS);

#define SLOPE_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, "the game, or all", .is_detail = true)                                      \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(REAL, elo_per_doubling,                                                                 \
           "the gain from twice the budget; for a depth, from twice the nodes", AS_ELO,            \
           .is_in_legend = true)                                                                   \
    COLUMN(REAL, low, "the low end of its 95% interval", AS_ELO, .corrected_in = RELEASE_1_2)      \
    COLUMN(REAL, high, "the high end", AS_ELO, .corrected_in = RELEASE_1_2)                        \
    COLUMN(REAL, elo_per_ply, "if the depth was varied", AS_ELO, .is_detail = true)                \
    COLUMN(REAL, ply_low, "the low end of its 95% interval", AS_ELO, .corrected_in = RELEASE_1_2,  \
           .is_detail = true)                                                                      \
    COLUMN(REAL, ply_high, "the high end", AS_ELO, .corrected_in = RELEASE_1_2, .is_detail = true) \
    TOTAL_COLUMN(COLUMN)
DECLARE_TABLE(Slope, SLOPES, "slopes.csv", SLOPE_COLUMNS);

typedef struct {
    Report *report;
    Grid grid;
    Tally tally;
    MoveLog log;
    int players[MAX_ENGINES];
    const Participant *opponent; /* or NULL */
    char *origin;                /* the label of whoever is rated 0 */
} Sweep;

static EloCurves curves_in(const Sweep *sweep, int section) {
    return (EloCurves){.grid = &sweep->grid,
                       .section = &sweep->tally.sections[section],
                       .players = sweep->players,
                       .costs = sweep->log.costs ? sweep->log.costs[section] : NULL,
                       .origin = names_find(&sweep->tally.engines, sweep->origin),
                       .is_total = section == sweep->tally.section_count - 1};
}

static Point point_of(const EloCurves *curves, int setting) {
    const Grid *grid = curves->grid;
    const Section *section = curves->section;
    const int player = curves->players[setting];
    const int engine = setting / grid->values.count;
    const int value = setting % grid->values.count;
    const Estimate elo = curves_rating(curves, engine, value);
    const Cost *cost = player >= 0 && curves->costs ? &curves->costs[player] : NULL;
    return (Point){.game = section->name,
                   .engine = grid->engines.items[engine],
                   .key = grid->key.text,
                   .value = grid->values.items[value],
                   .games = player < 0 ? 0 : standing_games(&section->standings[player]),
                   .elo = elo.value,
                   .elo_low = elo.low,
                   .elo_high = elo.high,
                   .nodes_per_move = cost ? mean_of(cost->nodes) : NAN,
                   .seconds_per_move = cost ? mean_of(cost->seconds) : NAN,
                   .is_total = curves->is_total};
}

static void add_points(Sheet *sheet, const EloCurves *curves) {
    for (int setting = 0; setting < curves->grid->settings.count; setting++) {
        const Point point = point_of(curves, setting);
        sheet_add(sheet, &point);
    }
}

static void add_slopes(Sheet *sheet, const EloCurves *curves) {
    for (int engine = 0; engine < curves->grid->engines.count; engine++) {
        const Estimate slope = curves_per_doubling(curves, engine);
        const Estimate ply = curves_per_ply(curves, engine);
        sheet_add(sheet, &(Slope){.game = curves->section->name,
                                  .engine = curves->grid->engines.items[engine],
                                  .elo_per_doubling = slope.value,
                                  .low = slope.low,
                                  .high = slope.high,
                                  .elo_per_ply = ply.value,
                                  .ply_low = ply.low,
                                  .ply_high = ply.high,
                                  .is_total = curves->is_total});
    }
}

static void plot_curves(Panel *panel, const EloCurves *curves, int first_row) {
    const Grid *grid = curves->grid;
    double low = -10, high = 10;
    for (int setting = 0; setting < grid->settings.count; setting++) {
        const Point point = point_of(curves, setting);
        low = fmin(low, isfinite(point.elo_low) ? point.elo_low : point.elo);
        high = fmax(high, isfinite(point.elo_high) ? point.elo_high : point.elo);
    }
    const double margin = (high - low) / 12;
    panel->y = (Axis){.label = phrase("Elo"),
                      .low = round(low - margin),
                      .high = round(high + margin),
                      .has_grid = true};
    const char *x = grid_set_axis(panel, grid->key.text, &grid->values);
    for (int engine = 0; engine < grid->engines.count; engine++) {
        const Rows rows = {.file = POINTS.file,
                           .first = first_row + engine * grid->values.count,
                           .count = grid->values.count};
        panel_add_with_band(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                                            .rows = rows,
                                            .x = x,
                                            .y = "elo",
                                            .low = "elo_low",
                                            .high = "elo_high",
                                            .engine = engine,
                                            .title = phrase("%s", grid->engines.items[engine])});
    }
}

/* An engine with a limit of its own, or that has solved the game, gets a curve that means nothing.
 */
static void doubt_unspent(const Sweep *sweep) {
    static const double LEAST_RISE = 1.15;
    const EloCurves curves = curves_in(sweep, sweep->tally.section_count - 1);
    const int values = sweep->grid.values.count;
    for (int engine = 0; engine < sweep->grid.engines.count; engine++) {
        const Point first = point_of(&curves, engine * values);
        const Point last = point_of(&curves, (engine + 1) * values - 1);
        const double rise = fabs(log(last.nodes_per_move / first.nodes_per_move));
        if (rise < log(LEAST_RISE))
            fprintf(sweep->report->doubts.out,
                    "%s searched about as many nodes at its first value as at its last; it may "
                    "have a limit of its own.\n",
                    first.engine);
    }
}

static void describe(Sweep *sweep) {
    Report *report = sweep->report;
    const Tally *tally = &sweep->tally;
    const Grid *grid = &sweep->grid;
    const bool is_budget = key_is_budget(grid->key.text);
    report->games = names_copy(&tally->games);
    report->engines = names_copy(&grid->engines);
    Sheet *points = report_summary(report, &POINTS);
    Sheet *slopes = is_budget ? report_summary(report, &SLOPES) : NULL;
    tables_summarise(tally, report);
    if (is_budget) doubt_unspent(sweep);
    Figure *figure = report_figure(report, "sweep", "Elo at each value, with a 95% band");
    for (int i = 0; i < tally->section_count; i++) {
        const EloCurves curves = curves_in(sweep, i);
        add_points(points, &curves);
        if (slopes) add_slopes(slopes, &curves);
        if (i >= tally_shown_sections(tally) || !curves.section->ranked) continue;
        Topic *topic = report_topic(report, curves.section->name);
        topic->is_overall = curves.section == tally_total(tally);
        add_points(topic_table(topic, "Ratings", &POINTS, 0), &curves);
        if (slopes) add_slopes(topic_table(topic, "What a doubling is worth", &SLOPES, 0), &curves);
        topic->extent = conditions_count_games(curves.section);
        sweep_describe(&curves, topic);
        lead_write_forfeits(tally, curves.section, topic->lead.out);
        plot_curves(figure_add_panel(figure, topic->is_overall ? NULL : curves.section->name),
                    &curves, i * grid->settings.count);
    }
}

static void write_conditions(const Sweep *sweep) {
    Report *report = sweep->report;
    const Grid *grid = &sweep->grid;
    const Phrase common = report_common_budget(report);
    grid_write_conditions(grid, report, common);
    if (sweep->opponent && key_replaces_budget(grid->key.text))
        fprintf(report->conditions.out, "Its opponent had %s. ",
                *sweep->opponent->budget.text ? sweep->opponent->budget.text : common.text);
    fprintf(report->conditions.out, "Ratings count from %s. ", sweep->origin);
    conditions_write_games(&sweep->tally, report);

    const long engines = grid->engines.count;
    const long values = grid->values.count;
    const bool all_meet = sweep_meets_all(stored_plan_text(&report->plan, &FLAG_MEET));
    const long between_values = engines * (all_meet ? values * (values - 1) / 2 : values - 1);
    const long between_engines = values * engines * (engines - 1) / 2;
    const long pairings = sweep->opponent ? engines * values : between_values + between_engines;
    report_shortfall(report, "games", tally_total(&sweep->tally)->games_played,
                     2 * pairings * stored_plan_number(&report->plan, &FLAG_PAIRS) *
                         report->plan.games.count);
}

static void find_origin(Sweep *sweep) {
    Roster *roster = &sweep->report->roster;
    const char *against = stored_plan_text(&sweep->report->plan, &FLAG_AGAINST);
    if (against) roster_add(roster, against);
    signatures_read_threads(sweep->report->folder, roster);
    if (roster->count > sweep->grid.engines.count)
        sweep->opponent = &roster->items[roster->count - 1];
    sweep->origin = sweep->opponent ? sweep->opponent->label : sweep->grid.labels.items[0];
}

static bool read_sweep(Sweep *sweep, Error *error) {
    Report *report = sweep->report;
    if (!grid_of_report(report, &sweep->grid, error)) return false;
    if (sweep->grid.values.count < 2 || !sweep->grid.engines.count)
        return error_set(error, "%s/run.ini: a sweep needs engine and vary", report->folder);
    find_origin(sweep);
    return stages_read_tally(report, (TallyOptions){.anchor = sweep->origin}, &sweep->tally, error);
}

bool sweep_summarise(Report *report, Error *error) {
    Sweep sweep = {.report = report};
    const bool ok = read_sweep(&sweep, error);
    if (ok) {
        for (int i = 0; i < sweep.grid.labels.count; i++)
            sweep.players[i] = names_find(&sweep.tally.engines, sweep.grid.labels.items[i]);
        Overruns overruns;
        overruns_begin(&overruns, &sweep.tally, report);
        overruns_add_settings(&overruns, &sweep.tally, &sweep.grid.settings);
        sweep.log = move_log_read(report->folder, &sweep.tally, &overruns);
        describe(&sweep);
        overruns_end(&overruns);
        troubles_write(&sweep.tally, &overruns, report);
        write_conditions(&sweep);
        replay_write(report->replay.out, report, &sweep.tally);
    }
    free(sweep.log.costs);
    tally_free(&sweep.tally);
    grid_free(&sweep.grid);
    return ok;
}
