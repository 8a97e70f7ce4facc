#include "harness/kinds/growth/plots.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "harness/kinds/growth/theory.h"

typedef struct {
    double low, high;
} Range;

/* One game's panel. */
typedef struct {
    FILE *out;
    const Curves *curves;
    const Curve *first, *end, *baseline;
    Quantity quantity;
    int row; /* the first of this game's rows in speedup.csv and depth.csv */
    Theory theory;
    int theory_row;
    Language language;
} Panel;

typedef void PanelPainter(const Panel *panel);

static const Range NO_RANGE = {INFINITY, -INFINITY};

static Range widen(Range range, double value) {
    return value > 0 && isfinite(value) ? (Range){fmin(range.low, value), fmax(range.high, value)}
                                        : range;
}

/* In speedup.csv and in depth.csv. */
static int comparison_rows(const Panel *panel, const Curve *curve) {
    return curve == panel->baseline ? 0 : panel->baseline->level_count;
}

static void set_depth_axis(FILE *out, char axis, Range depths) {
    if (depths.low > depths.high) depths = (Range){1, 2};
    fprintf(out, "set %crange [%g:%g]\nset %ctics %g\n", axis, depths.low - 0.4, depths.high + 0.4,
            axis, floor((depths.high - depths.low) / 14) + 1);
}

/* Whole powers of ten, with labels that read as numbers. */
static void set_log_axis(FILE *out, Range range, bool is_time) {
    static const char *const COUNTS[] = {"", "k", "M", "G", "T"}, *const TIMES[] = {" ns",
                                                                                    " \u00b5s",
                                                                                    " ms", " s"};
    if (range.low > range.high) range = (Range){1, 10};
    const int first = (int)floor(log10(range.low)), last = (int)floor(log10(range.high)) + 1;
    fprintf(out, "set logscale y\nset yrange [0.999e%d:1.001e%d]\nset ytics (", first, last);
    for (int power = first; power <= last; power += (last - first) / 12 + 1) {
        const int shifted = is_time ? power + 9 : power,
                  units = is_time ? LENGTH(TIMES) : LENGTH(COUNTS);
        const int unit = shifted < 0 ? 0 : shifted / 3 < units ? shifted / 3 : units - 1;
        fprintf(out, "%s'%g%s' 1e%d", power > first ? ", " : "", pow(10, shifted - 3 * unit),
                (is_time ? TIMES : COUNTS)[unit], power);
    }
    fputs(")\n", out);
}

static const char *column_of(Quantity quantity) {
    return quantity == NODES ? "nodes" : quantity == LEAVES ? "leaves" : "seconds";
}

static void paint_theory(const Panel *panel, const char *column) {
    static const char *const STYLES[] = {"'#555555' linewidth 1.3 dashtype 2",
                                         "'#a0808080' linewidth 5",
                                         "'#555555' linewidth 1.3 dashtype 4"};
    const Theory *theory = &panel->theory;
    for (int kind = 0; kind < theory->kinds && kind < LENGTH(STYLES); kind++) {
        plot_rows(panel->out, "theory.csv", panel->theory_row + kind * theory->depths,
                  theory->depths);
        fprintf(panel->out, "using 'depth':'%s' with lines linecolor rgb %s title ", column,
                STYLES[kind]);
        if (kind == TREE_FULL && theory->is_even)
            fprintf(panel->out, translate(panel->language, "'b^d, with b = %s'"),
                    translate_number(panel->language, show_ratio(theory->branching)).text);
        else
            plot_quote(panel->out, translate(panel->language,
                                             (const char *[]){TRANSLATABLE("full tree"),
                                                              TRANSLATABLE("minimal tree"),
                                                              TRANSLATABLE("random order")}[kind]));
    }
}

/* The fitted factor as a line through the deeper half of the levels, where overheads matter least.
 */
static void paint_fit(const Panel *panel, const Curve *curve) {
    if (isnan(curve->fit.factor)) return;
    const Level *last = &curve->levels[curve->fitted_levels - 1];
    const int anchors = curve->fitted_levels / 2 + 1;
    double height = 1;
    for (int i = 0; i < anchors; i++)
        height *= pow(last[-i].means[panel->quantity], 1.0 / anchors);
    plot_rows(panel->out, "means.csv", (int)(curve->levels - panel->curves->levels),
              curve->fitted_levels);
    fprintf(panel->out,
            "using 'depth':(%e * %f**(column('depth') - %.1f)) with lines linestyle %d linewidth 1 "
            "notitle",
            height, curve->fit.factor, last->depth - (anchors - 1) / 2.0, curve->engine + 1);
}

static void label_with_depth(const Panel *panel) {
    fprintf(panel->out, "set xlabel '%s'\n", translate(panel->language, "depth (plies)"));
}

static void paint_means(const Panel *panel) {
    FILE *out = panel->out;
    Range depths = NO_RANGE, amounts = NO_RANGE, shown = NO_RANGE;
    for (const Curve *curve = panel->first; curve < panel->end; curve++) {
        for (int i = 0; i < curve->level_count; i++) {
            depths = widen(depths, curve->levels[i].depth);
            amounts = widen(amounts, curve->levels[i].means[panel->quantity]);
        }
    }
    const double budget = panel->quantity == NODES ? panel->curves->budget : 0;
    for (int i = 0; i < panel->theory.kinds * panel->theory.depths; i++)
        if ((i >= panel->theory.depths && panel->curves->budget == 0) ||
            panel->theory.predictions[i].amounts[panel->quantity] <
                (panel->curves->budget > 0 ? 1 : 10) * amounts.high)
            shown = widen(shown, panel->theory.predictions[i].amounts[panel->quantity]);
    shown = widen(shown, budget);
    if (budget > 0)
        fprintf(out,
                "set label 2 'budget' at graph 0.02, first %g offset 0, 0.6\n"
                "set arrow 2 from graph 0, first %g to graph 1, first %g nohead linecolor rgb "
                "'#555555'\n",
                budget, budget, budget);
    set_depth_axis(out, 'x', depths);
    set_log_axis(out, widen(widen(shown, amounts.low), amounts.high), panel->quantity == SECONDS);
    label_with_depth(panel);
    fprintf(out, translate(panel->language, "set ylabel 'mean %s (log scale)'\n"),
            panel->quantity == SECONDS ? translate(panel->language, "time")
            : panel->quantity == NODES ? translate(panel->language, "nodes")
                                       : translate(panel->language, "leaves"));
    plot_open(out);
    for (const Curve *curve = panel->first; curve < panel->end; curve++) {
        paint_fit(panel, curve);
        if (!curve->whole_levels) continue;
        plot_rows(out, "means.csv", (int)(curve->levels - panel->curves->levels),
                  curve->level_count);
        fprintf(out, "using 'depth':'%s' with %spoints linestyle %d linewidth 1 title ",
                column_of(panel->quantity), isnan(curve->fit.factor) ? "lines" : "",
                curve->engine + 1);
        plot_quote(out, curve->name);
        if (!isnan(curve->fit.factor))
            fprintf(out, " . '  \u00d7%s'",
                    translate_number(panel->language, show_ratio(curve->fit.factor)).text);
    }
    paint_theory(panel, column_of(panel->quantity));
}

/* Draws each compared curve that has a point: a solid line by nodes, and a dotted one by time. */
static void paint_comparisons(const Panel *panel, const char *file, const char *x,
                              const char *const y[2], bool has_points[MAX_ENGINES][2]) {
    FILE *out = panel->out;
    int row = panel->row;
    for (const Curve *curve = panel->first; curve < panel->end; curve++) {
        const int rows = comparison_rows(panel, curve);
        for (int by_time = 0; by_time < 2; by_time++) {
            if (!has_points[curve->engine][by_time]) continue;
            plot_rows(out, file, row, rows);
            fprintf(out, "using '%s':'%s' with linespoints linestyle %d %s", x, y[by_time],
                    curve->engine + 1, by_time ? "dashtype 3 pointsize 0.5 notitle" : "title ");
            if (!by_time) plot_quote(out, curve->name);
        }
        row += rows;
    }
    plot_next(out);
    fprintf(out, "keyentry with lines linecolor rgb '#888888' linewidth 2 title '%s'",
            translate(panel->language, "by nodes"));
    plot_next(out);
    fprintf(out, "keyentry with lines linecolor rgb '#888888' linewidth 2 dashtype 3 title '%s'",
            translate(panel->language, "by time"));
}

static void label_with_baseline(const Panel *panel, char axis, const char *words) {
    fprintf(panel->out, "set %clabel '%s' . ", axis, words);
    const char *name = panel->baseline->name;
    plot_quote(panel->out,
               text_width(name) > 24 ? translate(panel->language, "the baseline") : name);
    fputc('\n', panel->out);
}

static void paint_speedups(const Panel *panel) {
    Range depths = NO_RANGE, ratios = {1, 1};
    bool has_points[MAX_ENGINES][2] = {{false}};
    for (const Curve *curve = panel->first; curve < panel->end; curve++) {
        for (int i = 0; i < comparison_rows(panel, curve); i++) {
            const Level *base = &panel->baseline->levels[i];
            const Speedup speedup = level_speedup(curve_level(curve, base->depth), base);
            depths = widen(depths, base->depth);
            ratios = widen(widen(ratios, speedup.nodes), speedup.time);
            has_points[curve->engine][0] |= speedup.nodes > 0;
            has_points[curve->engine][1] |= speedup.time > 0;
        }
    }
    for (int i = 0; i < panel->theory.kinds * panel->theory.depths; i++)
        ratios = widen(ratios, panel->theory.predictions[i].speedup);
    set_depth_axis(panel->out, 'x', depths);
    set_log_axis(panel->out, ratios, false);
    label_with_depth(panel);
    label_with_baseline(panel, 'y', translate(panel->language, "speed-up over "));
    plot_open(panel->out);
    paint_comparisons(panel, "speedup.csv", "depth", (const char *[]){"node_ratio", "time_ratio"},
                      has_points);
    paint_theory(panel, "speedup");
}

static void paint_depths(const Panel *panel) {
    FILE *out = panel->out;
    Range own = NO_RANGE, reached = NO_RANGE;
    bool has_points[MAX_ENGINES][2] = {{false}};
    for (const Curve *curve = panel->first; curve < panel->end; curve++) {
        for (int i = 0; i < 2 * comparison_rows(panel, curve); i++) {
            const Level *base = &panel->baseline->levels[i / 2];
            const Quantity cost = i % 2 ? SECONDS : NODES;
            const double depth = curve_depth_at(curve, cost, base->means[cost]);
            if (isnan(depth)) continue;
            own = widen(own, base->depth);
            reached = widen(widen(reached, depth), base->depth);
            has_points[curve->engine][i % 2] = true;
        }
    }
    set_depth_axis(out, 'x', own);
    set_depth_axis(out, 'y', reached);
    label_with_baseline(panel, 'x', translate(panel->language, "depth of "));
    fputs(translate(panel->language, "set ylabel 'depth at the same cost'\n"), out);
    plot_open(out);
    paint_comparisons(panel, "depth.csv", "baseline_depth",
                      (const char *[]){"depth_at_equal_nodes", "depth_at_equal_time"}, has_points);
    paint_theory(panel, "depth_at_equal_nodes");
}

static bool has_whole_level(const Panel *panel) {
    for (const Curve *curve = panel->first; curve < panel->end; curve++)
        if (curve->whole_levels) return true;
    return false;
}

static void paint_figure(Report *report, const Curves *curves, const char *name, const char *title,
                         PanelPainter *paint, Quantity quantity) {
    const int letters = names_longest(&curves->engines) + 8;
    const Figure figure = figure_with_key(name, title, curves->games.count,
                                          letters < 17 ? 17 : letters, curves->engines.count + 4);
    Panel panel = {report_plot(report, &figure), curves, .quantity = quantity,
                   .language = report->language};
    for (int game = 0; game < curves->games.count; game++) {
        panel.first = curves->by_game[game].first;
        panel.end = curves->by_game[game].end;
        panel.baseline = curves->by_game[game].baseline;
        report_panel(report, curves->games.items[game], NULL);
        const bool is_comparison = paint != paint_means;
        fprintf(panel.out, "set label 1 '%s' at graph 0.5, graph 0.5 center\n",
                is_comparison && panel.end - panel.first < 2
                    ? translate(report->language, "only one engine was measured")
                : !has_whole_level(&panel)
                    ? translate(report->language, "every depth had a timeout")
                    : "");
        panel.theory = theory_of(curves, game);
        paint(&panel);
        panel.theory_row += panel.theory.kinds * panel.theory.depths;
        free(panel.theory.predictions);
        fputc('\n', panel.out);
        for (const Curve *curve = panel.first; curve < panel.end; curve++)
            panel.row += comparison_rows(&panel, curve);
    }
}

void growth_plot(const Curves *curves, Report *report) {
    paint_figure(report, curves, "nodes",
                 translate(report->language, "Nodes against depth; \u00d7 is the branching factor"),
                 paint_means, NODES);
    paint_figure(
        report, curves, "leaves",
        translate(report->language, "Leaves against depth; \u00d7 is the branching factor"),
        paint_means, LEAVES);
    paint_figure(report, curves, "time",
                 translate(report->language, "Time against depth; \u00d7 is the branching factor"),
                 paint_means, SECONDS);
    paint_figure(report, curves, "speedup",
                 translate(report->language,
                           "What pruning saves at each depth, in totals over the positions"),
                 paint_speedups, NODES);
    paint_figure(report, curves, "depth",
                 translate(report->language, "Depth reached at equal cost"), paint_depths, NODES);
}
