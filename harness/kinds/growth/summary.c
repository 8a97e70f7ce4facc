#include "harness/kinds/growth/summary.h"

#include <math.h>
#include <stdlib.h>

#include "harness/kinds/growth/findings.h"
#include "harness/kinds/growth/overall.h"
#include "harness/kinds/growth/plots.h"
#include "harness/kinds/growth/raw.h"
#include "harness/kinds/growth/steps.h"
#include "harness/kinds/growth/theory.h"

#define FIT_COLUMNS(COLUMN)                                                                        \
    CURVE_COLUMNS(COLUMN)                                                                          \
    COLUMN(REAL, branching, TRANSLATABLE("the growth of the leaves per ply"), RATIO,               \
           .heading = TRANSLATABLE("Branching factor"), .corrected_in = RELEASE_1_1,               \
           .is_in_legend = true)                                                                   \
    COLUMN(REAL, branching_low,                                                                    \
           /* xgettext:no-c-format */ TRANSLATABLE("the low end of its 95% interval"), RATIO,      \
           .corrected_in = RELEASE_1_1)                                                            \
    COLUMN(REAL, branching_high, TRANSLATABLE("the high end"), RATIO, .corrected_in = RELEASE_1_1) \
    COLUMN(REAL, exponent,                                                                         \
           TRANSLATABLE("1 for minimax, and 0.5 for perfect ordering in a uniform tree"), RATIO,   \
           .heading = TRANSLATABLE("Exponent"), .corrected_in = RELEASE_1_1, .is_in_legend = true) \
    COLUMN(REAL, over_minimal,                                                                     \
           TRANSLATABLE("the leaves over the minimal tree's, at the last depth; narrow lines can " \
                        "bring it below 1"),                                                       \
           RATIO, .heading = TRANSLATABLE("Over the minimal tree"), .is_in_legend = true)          \
    COLUMN(REAL, first_move_cuts,                                                                  \
           TRANSLATABLE("the share of the cuts that the first move tried caused"), RATIO,          \
           .heading = TRANSLATABLE("Cuts by the first move"), .is_in_legend = true)                \
    COLUMN(INTEGER, first_depth, TRANSLATABLE("of those that were fitted"),                        \
           .heading = TRANSLATABLE("First depth"))                                                 \
    COLUMN(INTEGER, last_depth, TRANSLATABLE("of those that were fitted"),                         \
           .heading = TRANSLATABLE("Last depth"))

#define MEAN_COLUMNS(COLUMN)                                                                       \
    CURVE_COLUMNS(COLUMN)                                                                          \
    COLUMN(INTEGER, depth, TRANSLATABLE("in plies"))                                               \
    COLUMN(INTEGER, positions, "that were searched")                                               \
    COLUMN(INTEGER, timeouts, "among them")                                                        \
    COLUMN(REAL, nodes, "the mean, unless a search timed out", .decimals = 3)                      \
    COLUMN(REAL, leaves, "likewise", .decimals = 3)                                                \
    COLUMN(REAL, seconds, "likewise", .decimals = 9)                                               \
    COLUMN(INTEGER, decided, "the positions whose value the engine proved", .presence = ADDED_LATER)

#define SPEEDUP_COLUMNS(COLUMN)                                                                    \
    COMPARISON_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, depth, TRANSLATABLE("in plies"), .heading = TRANSLATABLE("Depth"))             \
    COLUMN(REAL, node_ratio, TRANSLATABLE("the baseline's total nodes over the engine's"), RATIO,  \
           .heading = TRANSLATABLE("Speed-up in nodes"), .is_in_legend = true)                     \
    COLUMN(REAL, time_ratio, TRANSLATABLE("the baseline's total time over the engine's"), RATIO,   \
           .heading = TRANSLATABLE("Speed-up in time"))                                            \
    COLUMN(INTEGER, positions, TRANSLATABLE("that both finished"))

#define DEPTH_COLUMNS(COLUMN)                                                                      \
    COMPARISON_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, baseline_depth, TRANSLATABLE("in plies"))                                      \
    COLUMN(REAL, depth_at_equal_nodes, "that the engine reaches with as many", .decimals = 2)      \
    COLUMN(REAL, depth_at_equal_time, "likewise", .decimals = 2)

static const char *const TREES[] = {"full", "minimal", "random", NULL};
#define THEORY_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, TRANSLATABLE("the game"))                                                   \
    COLUMN(WORD, tree, "the kind of tree", .words = TREES)                                         \
    COLUMN(REAL, branching, "the game's", RATIO)                                                   \
    COLUMN(INTEGER, depth, TRANSLATABLE("in plies"))                                               \
    COLUMN(REAL, nodes, "of such a tree", .decimals = 6)                                           \
    COLUMN(REAL, leaves, "of such a tree", .decimals = 6)                                          \
    COLUMN(REAL, seconds, "at the baseline's speed", .decimals = 9)                                \
    COLUMN(REAL, speedup, "the baseline's nodes over these", RATIO)                                \
    COLUMN(REAL, depth_at_equal_nodes, "that it reaches with the baseline's", .decimals = 2)

DECLARE_TABLE(FitRow, FITS, "fit.csv", FIT_COLUMNS);
DECLARE_TABLE(MeanRow, MEANS, "means.csv", MEAN_COLUMNS);
DECLARE_TABLE(SpeedupRow, SPEEDUPS, "speedup.csv", SPEEDUP_COLUMNS);
DECLARE_TABLE(DepthRow, DEPTHS, "depth.csv", DEPTH_COLUMNS);
DECLARE_TABLE(TheoryRow, THEORY, "theory.csv", THEORY_COLUMNS);

typedef struct {
    Sheet *fits, *means, *speedups, *depths, *theory;
    Sheet *shown_fits, *shown_speedups; /* of the current game */
} Sheets;

static void add_fit(const Sheets *sheets, const Curves *curves, const Curve *curve) {
    const Shape shape = shape_of(curves, curve->game);
    const Level *deepest = &curve->levels[curve->fitted_levels ? curve->fitted_levels - 1 : 0];
    const double *means = deepest->means;
    const bool is_fitted = !isnan(curve->trend.whole.factor);
    double over_minimal = NAN;
    if (means[NODES] > 1)
        over_minimal = means[LEAVES] / shape_leaves(&shape, TREE_MINIMAL, deepest->depth);
    const FitRow row = {.game = curve->game_name,
                        .engine = curve->name,
                        .branching = curve->fit.factor,
                        .branching_low = curve->fit.low,
                        .branching_high = curve->fit.high,
                        .exponent = log(curve->fit.factor) / log(shape.branching),
                        .over_minimal = over_minimal,
                        .first_move_cuts = means[FIRST_MOVE_CUTS] / means[CUTS],
                        .first_depth = known_if(is_fitted, curve->levels[0].depth),
                        .last_depth = known_if(is_fitted, deepest->depth)};
    sheet_add(sheets->fits, &row);
    sheet_add(sheets->shown_fits, &row);
    for (const Level *level = curve->levels; level < curve->levels + curve->level_count; level++)
        sheet_add(sheets->means, &(MeanRow){.game = row.game,
                                            .engine = row.engine,
                                            .depth = level->depth,
                                            .positions = level->count,
                                            .timeouts = level->timeouts,
                                            .nodes = level->means[NODES],
                                            .leaves = level->means[LEAVES],
                                            .seconds = level->means[SECONDS],
                                            .decided = level->decided});
}

static void add_comparison(const Sheets *sheets, const Curves *curves, const Curve *curve,
                           const Curve *baseline) {
    SpeedupRow deepest = {0};
    for (int i = 0; i < baseline->level_count; i++) {
        const Level *base = &baseline->levels[i];
        const Level *level = curve_level(curve, base->depth);
        const Speedup speedup = level_speedup(level, base);
        const SpeedupRow row = {.game = curve->game_name,
                                .engine = curve->name,
                                .baseline = baseline->name,
                                .depth = base->depth,
                                .node_ratio = speedup.nodes,
                                .time_ratio = speedup.time,
                                .positions = speedup.positions};
        sheet_add(sheets->speedups, &row);
        if (row.positions || !deepest.game) {
            deepest = row;
            if (!levels_are_timed(curves, level, base)) deepest.time_ratio = NAN;
        }
        sheet_add(sheets->depths,
                  &(DepthRow){
                      .game = row.game,
                      .engine = row.engine,
                      .baseline = row.baseline,
                      .baseline_depth = base->depth,
                      .depth_at_equal_nodes = curve_depth_at(curve, NODES, base->means[NODES]),
                      .depth_at_equal_time = curve_depth_at(curve, SECONDS, base->means[SECONDS])});
    }
    sheet_add(sheets->shown_speedups, &deepest);
}

static void add_theory(Sheet *sheet, const Curves *curves, int game) {
    const Theory theory = theory_of(curves, game);
    for (int i = 0; i < theory.kinds * theory.depths; i++) {
        const Prediction *prediction = &theory.predictions[i];
        const double *amounts = prediction->amounts;
        sheet_add(sheet, &(TheoryRow){.game = curves->games.items[game],
                                      .tree = i / theory.depths,
                                      .branching = theory.branching,
                                      .depth = theory.first_depth + i % theory.depths,
                                      .nodes = amounts[NODES],
                                      .leaves = amounts[LEAVES],
                                      .seconds = amounts[SECONDS],
                                      .speedup = prediction->speedup,
                                      .depth_at_equal_nodes = prediction->depth_reached});
    }
    free(theory.predictions);
}

static void add_game(Report *report, Sheets *sheets, const Curves *curves, int game) {
    const GameCurves *own = &curves->by_game[game];
    Topic *topic = report_topic(report, curves->games.items[game]);
    sheets->shown_fits =
        topic_table(topic, translate(report->language, "Branching factors"), &FITS, 0);
    if (own->end - own->first > 1)
        sheets->shown_speedups = topic_table(
            topic,
            translate(
                report->language,
                "Speed-up at the greatest depth, on the positions that both engines finished"),
            &SPEEDUPS, 0);
    for (const Curve *curve = own->first; curve < own->end; curve++) {
        add_fit(sheets, curves, curve);
        if (curve != own->baseline) add_comparison(sheets, curves, curve, own->baseline);
    }
    add_theory(sheets->theory, curves, game);
    findings_describe(curves, game, report, topic);
}

static const char *method(Language language) {
    return translate(
        language,
        "Each engine searches the same positions to each depth. The branching factor is b in a "
        "least-squares fit of log(mean leaves) = a + depth \u00d7 log(b), with a term for odd "
        "depths when there are four or more. Its interval allows for the choice of positions and "
        "of depths. A speed-up, and node_ratio in speedup.csv, is the baseline's total over the "
        "engine's, on the positions that both finished, so the hardest positions weigh most. In "
        "steps.csv node_ratio is a geometric mean, in which all positions weigh alike, and it "
        "leaves "
        "out those whose result was proved, since an engine that deepens stops early there. "
        "Times are wall time around the search alone, and hold only for this machine. A search of "
        "under 6 ms is repeated, and its best time counts.");
}

static void describe(Report *report, const Curves *curves) {
    report->method = method(report->language);
    report->games = names_copy(&curves->games);
    report->engines = names_copy(&curves->engines);
    Sheets sheets = {.fits = report_summary(report, &FITS)};
    sheets.means = report_summary(report, &MEANS);
    sheets.speedups = report_summary(report, &SPEEDUPS);
    sheets.depths = report_summary(report, &DEPTHS);
    sheets.theory = report_summary(report, &THEORY);
    if (curves->has_renamed_minimax) {
        sheets.fits->corrected_in = RELEASE_1_1;
        sheets.speedups->corrected_in = RELEASE_1_1;
        sheets.depths->corrected_in = RELEASE_1_1;
        sheets.theory->corrected_in = RELEASE_1_1;
    }
    for (int game = 0; game < curves->games.count; game++)
        add_game(report, &sheets, curves, game);
    overall_describe(curves, report);
    findings_write_conditions(curves, report);
    findings_doubt(curves, report);
    growth_plot(curves, report);
    steps_summarise(curves, report);
}

bool growth_summarise(Report *report, Error *error) {
    Curves curves;
    char *path = folder_path(report->folder, RAW_SEARCHES.file);
    const bool ok = curves_read(path, report, &curves, error);
    if (ok) describe(report, &curves);
    curves_free(&curves);
    free(path);
    return ok;
}
