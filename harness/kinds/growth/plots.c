#include "harness/kinds/growth/plots.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "harness/kinds/growth/theory.h"

typedef struct {
    double low, high;
} Range;

/* What one game's panel is made of. */
typedef struct {
    Panel *panel;
    const Curves *curves;
    const Curve *first, *end, *baseline;
    Quantity quantity;
    int row; /* the first of this game's rows in speedup.csv and depth.csv */
    Theory theory;
    int theory_row;
    Language language;
} GamePlot;

typedef void PanelFiller(const GamePlot *plot);

static const Range NO_RANGE = {INFINITY, -INFINITY};

static Range widen(Range range, double value) {
    if (value <= 0 || !isfinite(value)) return range;
    return (Range){fmin(range.low, value), fmax(range.high, value)};
}

/* In speedup.csv and in depth.csv. */
static int comparison_rows(const GamePlot *plot, const Curve *curve) {
    return curve == plot->baseline ? 0 : plot->baseline->level_count;
}

static Axis depth_axis(const char *label, Range depths) {
    if (depths.low > depths.high) depths = (Range){1, 2};
    return (Axis){.label = phrase("%s", label),
                  .low = depths.low - 0.4,
                  .high = depths.high + 0.4,
                  .has_grid = true,
                  .step = floor((depths.high - depths.low) / 14) + 1};
}

/* Such as "10k", or "100 ms". */
static Phrase power_of_ten(int power, bool is_time) {
    static const char *const COUNTS[] = {"", "k", "M", "G", "T"};
    static const char *const TIMES[] = {" ns", " \u00b5s", " ms", " s"};
    const int shifted = is_time ? power + 9 : power; /* times count from a nanosecond */
    const int last_unit = (is_time ? LENGTH(TIMES) : LENGTH(COUNTS)) - 1;
    const int unit = score_max(0, score_min(shifted / 3, last_unit));
    const char *suffix = is_time ? TIMES[unit] : COUNTS[unit];
    return phrase("%g%s", pow(10, shifted - 3 * unit), suffix);
}

static Axis log_axis(const char *label, Range range, bool is_time) {
    if (range.low > range.high) range = (Range){1, 10};
    const int first = (int)floor(log10(range.low));
    const int last = (int)floor(log10(range.high)) + 1;
    Axis axis = {.label = phrase("%s", label),
                 .low = 0.999 * pow(10, first),
                 .high = 1.001 * pow(10, last),
                 .is_log = true,
                 .has_grid = true};
    const int powers_per_tic = (last - first) / 12 + 1;
    for (int power = first; power <= last; power += powers_per_tic)
        axis_add_tic(&axis, pow(10, power), power_of_ten(power, is_time).text);
    return axis;
}

static Phrase name_of_tree(const GamePlot *plot, int kind) {
    const Language language = plot->language;
    if (kind == TREE_FULL && plot->theory.is_even)
        return phrase(translate(language, "b^d, with b = %s"),
                      translate_number(language, show_ratio(plot->theory.branching)).text);
    const char *const names[] = {translate(language, "full tree"),
                                 translate(language, "minimal tree"),
                                 translate(language, "random order")};
    return phrase("%s", names[kind]);
}

/* One figure of a prediction, as a column of theory.csv has it. */
typedef double Predicted(const Prediction *prediction, Quantity quantity);

static double amount_of(const Prediction *prediction, Quantity quantity) {
    return prediction->amounts[quantity];
}

static double speedup_of(const Prediction *prediction, Quantity quantity UNUSED) {
    return prediction->speedup;
}

static double depth_of(const Prediction *prediction, Quantity quantity UNUSED) {
    return prediction->depth_reached;
}

/* A line for each kind of tree that has a point. */
static void add_theory(const GamePlot *plot, const char *column, Predicted *figure) {
    static const Stroke STROKES[] = {STROKE_DASHED, STROKE_WIDE, STROKE_DASH_DOT};
    const Theory *theory = &plot->theory;
    for (int kind = 0; kind < theory->kinds && kind < LENGTH(STROKES); kind++) {
        const Prediction *predictions = &theory->predictions[(ptrdiff_t)kind * theory->depths];
        bool has_point = false;
        for (int i = 0; i < theory->depths; i++)
            has_point |= !isnan(figure(&predictions[i], plot->quantity));
        if (!has_point) continue;
        const Rows rows = {.file = "theory.csv",
                           .first = plot->theory_row + kind * theory->depths,
                           .count = theory->depths};
        panel_add(plot->panel, (Series){.mark = MARK_LINE,
                                        .rows = rows,
                                        .x = "depth",
                                        .y = column,
                                        .engine = NO_ENGINE,
                                        .stroke = STROKES[kind],
                                        .title = name_of_tree(plot, kind)});
    }
}

/* The fitted factor as a line through the deeper half of the levels, where overheads matter least.
 */
static void add_fit(const GamePlot *plot, const Curve *curve) {
    const Level *last = &curve->levels[curve->fitted_levels - 1];
    const int anchors = curve->fitted_levels / 2 + 1;
    const double middle = last->depth - (anchors - 1) / 2.0;
    double height = 1;
    for (int i = 0; i < anchors; i++)
        height *= pow(last[-i].means[plot->quantity], 1.0 / anchors);
    Spot ends[] = {{.x = curve->levels[0].depth}, {.x = last->depth}};
    for (int i = 0; i < LENGTH(ends); i++)
        ends[i].y = height * pow(curve->fit.factor, ends[i].x - middle);
    panel_add(plot->panel, (Series){.mark = MARK_LINE,
                                    .engine = curve->engine,
                                    .stroke = STROKE_THIN,
                                    .spots = ends,
                                    .spot_count = LENGTH(ends)});
}

static void add_means(const GamePlot *plot, const Curve *curve, const char *column) {
    const bool has_fit = !isnan(curve->fit.factor);
    if (has_fit) add_fit(plot, curve);
    if (!curve->whole_levels) return;
    const Rows rows = {.file = "means.csv",
                       .first = (int)(curve->levels - plot->curves->levels),
                       .count = curve->level_count};
    const Phrase factor = translate_number(plot->language, show_ratio(curve->fit.factor));
    const Phrase title =
        has_fit ? phrase("%s  \u00d7%s", curve->name, factor.text) : phrase("%s", curve->name);
    panel_add(plot->panel, (Series){.mark = has_fit ? MARK_POINTS : MARK_LINE_AND_POINTS,
                                    .rows = rows,
                                    .x = "depth",
                                    .y = column,
                                    .engine = curve->engine,
                                    .stroke = STROKE_THIN,
                                    .title = title});
}

/* The full tree soon leaves the engines far below, so only its start counts. */
static Range widen_for_theory(const GamePlot *plot, Range amounts) {
    const Theory *theory = &plot->theory;
    const bool has_budget = plot->curves->budget > 0;
    const double ceiling = (has_budget ? 1 : 10) * amounts.high;
    for (int i = 0; i < theory->kinds * theory->depths; i++) {
        const double amount = theory->predictions[i].amounts[plot->quantity];
        const bool is_full_tree = i < theory->depths;
        if (amount < ceiling || (!is_full_tree && !has_budget)) amounts = widen(amounts, amount);
    }
    return amounts;
}

static void fill_means(const GamePlot *plot) {
    static const char *const COLUMNS[] = {
        [NODES] = "nodes", [LEAVES] = "leaves", [SECONDS] = "seconds"};
    const Language language = plot->language;
    const char *const labels[] = {[NODES] = translate(language, "mean nodes (log scale)"),
                                  [LEAVES] = translate(language, "mean leaves (log scale)"),
                                  [SECONDS] = translate(language, "mean time (log scale)")};
    Range depths = NO_RANGE, amounts = NO_RANGE;
    for (const Curve *curve = plot->first; curve < plot->end; curve++) {
        add_means(plot, curve, COLUMNS[plot->quantity]);
        for (int i = 0; i < curve->level_count; i++) {
            depths = widen(depths, curve->levels[i].depth);
            amounts = widen(amounts, curve->levels[i].means[plot->quantity]);
        }
    }
    add_theory(plot, COLUMNS[plot->quantity], amount_of);
    const double budget = plot->quantity == NODES ? plot->curves->budget : 0;
    if (budget > 0)
        panel_add_rule(plot->panel,
                       (Rule){.at = budget, .stroke = STROKE_THIN, .label = phrase("budget")});
    plot->panel->x = depth_axis(translate(language, "depth (plies)"), depths);
    amounts = widen_for_theory(plot, amounts);
    amounts = widen(amounts, budget);
    plot->panel->y = log_axis(labels[plot->quantity], amounts, plot->quantity == SECONDS);
}

/* The two costs by which an engine is compared with the baseline. */
enum { BY_NODES, BY_TIME };

/* Each compared curve that has a point: a solid line by nodes, and a dotted one by time. */
static void add_comparisons(const GamePlot *plot, const char *file, const char *x,
                            const char *const y[2], bool has_points[MAX_ENGINES][2]) {
    Panel *panel = plot->panel;
    int row = plot->row;
    for (const Curve *curve = plot->first; curve < plot->end; curve++) {
        const Rows rows = {.file = file, .first = row, .count = comparison_rows(plot, curve)};
        if (has_points[curve->engine][BY_NODES])
            panel_add(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                                      .rows = rows,
                                      .x = x,
                                      .y = y[BY_NODES],
                                      .engine = curve->engine,
                                      .title = phrase("%s", curve->name)});
        if (has_points[curve->engine][BY_TIME])
            panel_add(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                                      .rows = rows,
                                      .x = x,
                                      .y = y[BY_TIME],
                                      .engine = curve->engine,
                                      .stroke = STROKE_DOTTED});
        row += rows.count;
    }
    panel_add(panel, (Series){.mark = MARK_KEY,
                              .engine = NO_ENGINE,
                              .stroke = STROKE_PLAIN,
                              .title = phrase("%s", translate(plot->language, "by nodes"))});
    panel_add(panel, (Series){.mark = MARK_KEY,
                              .engine = NO_ENGINE,
                              .stroke = STROKE_DOTTED,
                              .title = phrase("%s", translate(plot->language, "by time"))});
}

static const char *name_of_baseline(const GamePlot *plot) {
    enum { LONGEST = 24 };
    const char *name = plot->baseline->name;
    return text_width(name) > LONGEST ? translate(plot->language, "the baseline") : name;
}

static void fill_speedups(const GamePlot *plot) {
    Range depths = NO_RANGE, ratios = {1, 1};
    bool has_points[MAX_ENGINES][2] = {{false}};
    for (const Curve *curve = plot->first; curve < plot->end; curve++) {
        for (int i = 0; i < comparison_rows(plot, curve); i++) {
            const Level *base = &plot->baseline->levels[i];
            const Speedup speedup = level_speedup(curve_level(curve, base->depth), base);
            depths = widen(depths, base->depth);
            ratios = widen(widen(ratios, speedup.nodes), speedup.time);
            has_points[curve->engine][BY_NODES] |= speedup.nodes > 0;
            has_points[curve->engine][BY_TIME] |= speedup.time > 0;
        }
    }
    for (int i = 0; i < plot->theory.kinds * plot->theory.depths; i++)
        ratios = widen(ratios, plot->theory.predictions[i].speedup);
    const Phrase label =
        phrase(translate(plot->language, "speed-up over %s"), name_of_baseline(plot));
    plot->panel->x = depth_axis(translate(plot->language, "depth (plies)"), depths);
    plot->panel->y = log_axis(label.text, ratios, false);
    add_comparisons(plot, "speedup.csv", "depth", (const char *[]){"node_ratio", "time_ratio"},
                    has_points);
    add_theory(plot, "speedup", speedup_of);
}

static void fill_depths(const GamePlot *plot) {
    Range own = NO_RANGE, reached = NO_RANGE;
    bool has_points[MAX_ENGINES][2] = {{false}};
    for (const Curve *curve = plot->first; curve < plot->end; curve++) {
        for (int i = 0; i < comparison_rows(plot, curve); i++) {
            const Level *base = &plot->baseline->levels[i];
            for (int by = BY_NODES; by <= BY_TIME; by++) {
                const Quantity cost = by == BY_TIME ? SECONDS : NODES;
                const double depth = curve_depth_at(curve, cost, base->means[cost]);
                if (isnan(depth)) continue;
                own = widen(own, base->depth);
                reached = widen(widen(reached, depth), base->depth);
                has_points[curve->engine][by] = true;
            }
        }
    }
    const Phrase label = phrase(translate(plot->language, "depth of %s"), name_of_baseline(plot));
    plot->panel->x = depth_axis(label.text, own);
    plot->panel->y = depth_axis(translate(plot->language, "depth at the same cost"), reached);
    add_comparisons(plot, "depth.csv", "baseline_depth",
                    (const char *[]){"depth_at_equal_nodes", "depth_at_equal_time"}, has_points);
    add_theory(plot, "depth_at_equal_nodes", depth_of);
}

/* Why the panel is empty; or "". */
static const char *notice_of(const GamePlot *plot, bool is_comparison) {
    if (is_comparison && plot->end - plot->first < 2)
        return translate(plot->language, "only one engine was measured");
    for (const Curve *curve = plot->first; curve < plot->end; curve++)
        if (curve->whole_levels) return "";
    return translate(plot->language, "every depth had a timeout");
}

static bool dips_under_minimal_tree(const GamePlot *plot) {
    const Theory *theory = &plot->theory;
    for (int i = 0; theory->kinds > TREE_MINIMAL && i < theory->depths; i++) {
        const double minimal =
            theory->predictions[TREE_MINIMAL * theory->depths + i].amounts[plot->quantity];
        for (const Curve *curve = plot->first; curve < plot->end; curve++) {
            const Level *level = curve_level(curve, theory->first_depth + i);
            if (level && level->means[plot->quantity] < 0.99 * minimal) return true;
        }
    }
    return false;
}

static void add_figure(Report *report, const Curves *curves, const char *name, const char *title,
                       PanelFiller *fill, Quantity quantity) {
    Figure *figure = report_figure(report, name, title);
    GamePlot plot = {.curves = curves, .quantity = quantity, .language = report->language};
    for (int game = 0; game < curves->games.count; game++) {
        plot.panel = figure_add_panel(figure, curves->games.items[game]);
        plot.first = curves->by_game[game].first;
        plot.end = curves->by_game[game].end;
        plot.baseline = curves->by_game[game].baseline;
        plot.panel->notice = phrase("%s", notice_of(&plot, fill != fill_means));
        plot.theory = theory_of(curves, game);
        fill(&plot);
        if (dips_under_minimal_tree(&plot))
            figure->note =
                translate(report->language, "An engine can beat the minimal tree, which is drawn "
                                            "for the average number of moves: "
                                            "it may cut with moves that leave few replies, and it "
                                            "stops where a game is decided.");
        plot.theory_row += plot.theory.kinds * plot.theory.depths;
        free(plot.theory.predictions);
        for (const Curve *curve = plot.first; curve < plot.end; curve++)
            plot.row += comparison_rows(&plot, curve);
    }
}

void growth_plot(const Curves *curves, Report *report) {
    const Language language = report->language;
    add_figure(report, curves, "nodes",
               translate(language, "Nodes against depth; × is the branching factor"), fill_means,
               NODES);
    add_figure(report, curves, "leaves",
               translate(language, "Leaves against depth; × is the branching factor"), fill_means,
               LEAVES);
    add_figure(report, curves, "time",
               translate(language, "Time against depth; × is the branching factor"), fill_means,
               SECONDS);
    add_figure(
        report, curves, "speedup",
        translate(language, "What pruning saves at each depth, in totals over the positions"),
        fill_speedups, NODES);
    add_figure(report, curves, "depth", translate(language, "Depth reached at equal cost"),
               fill_depths, NODES);
}
