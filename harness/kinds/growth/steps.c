#include "harness/kinds/growth/steps.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/kinds/growth/findings.h"
#include "harness/players/measure/timing.h"

#define CORRECTED RATIO, .corrected_in = RELEASE_1_1
#define OF_TIME RATIO, .corrected_in = RELEASE_1_2
#define STEP_COLUMNS(COLUMN)                                                                       \
    COMPARISON_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, depth, "the greatest at which both finished an undecided position",            \
           .corrected_in = RELEASE_1_1)                                                            \
    COLUMN(INTEGER, positions, TRANSLATABLE("that both finished"), .corrected_in = RELEASE_1_1)    \
    COLUMN(REAL, node_ratio, "the geometric mean of the baseline's nodes over these", CORRECTED)   \
    COLUMN(REAL, node_low,                                                                         \
           /* xgettext:no-c-format */ TRANSLATABLE("the low end of its 95% interval"), CORRECTED)  \
    COLUMN(REAL, node_high, TRANSLATABLE("the high end"), CORRECTED)                               \
    COLUMN(REAL, time_ratio, "the same of their times, if those are long enough", OF_TIME)         \
    COLUMN(REAL, time_low,                                                                         \
           /* xgettext:no-c-format */ TRANSLATABLE("the low end of its 95% interval"), OF_TIME)    \
    COLUMN(REAL, time_high, TRANSLATABLE("the high end"), OF_TIME)                                 \
    COLUMN(INTEGER, decided, "the positions whose value either proved; the ratios leave them out", \
           .presence = ADDED_LATER)
DECLARE_TABLE(StepRow, STEPS, "steps.csv", STEP_COLUMNS);

typedef struct {
    const Curve *curve;
    int depth, undecided, decided;
    GrowthFit ratios[2]; /* of nodes, and of time */
} Step;

/* At the greatest depth at which both finished an undecided position. */
static Step step_between(const Curves *curves, const Curve *before, const Curve *curve) {
    Step step = {.curve = curve, .ratios = {{NAN, NAN, NAN}, {NAN, NAN, NAN}}};
    for (int i = before->level_count - 1; i >= 0 && !step.undecided; i--) {
        const Level *base = &before->levels[i];
        double *ratios = memory_zeroed((size_t)base->count, sizeof *ratios);
        step.depth = base->depth;
        for (int by_time = 1; by_time >= 0; by_time--) {
            step.undecided = level_ratios(curve_level(curve, base->depth), base,
                                          by_time ? SECONDS : NODES, ratios, &step.decided);
            step.ratios[by_time] = fit_geometric_mean(ratios, step.undecided);
        }
        free(ratios);
        GrowthFit *time = &step.ratios[1];
        time->low /= TIMING_ALLOWANCE;
        time->high *= TIMING_ALLOWANCE;
        if (!levels_are_timed(curves, curve_level(curve, base->depth), base))
            *time = (GrowthFit){NAN, NAN, NAN};
    }
    return step;
}

static void set_ratio_axis(FILE *out, Language language, const Step *steps, int count) {
    double low = 1, high = 1;
    for (int i = 0; i < 2 * count; i++) {
        const GrowthFit *ratio = &steps[i / 2].ratios[i % 2];
        low = fmin(low, fmin(ratio->low, ratio->factor));
        high = fmax(high, fmax(ratio->high, ratio->factor));
    }
    low = fmax(low, 1e-6) / 1.3, high = fmin(high, 1e9) * 1.3;
    fprintf(out, "set xrange [%g:%g]\nset xtics ('1' 1", low, high);
    const double stride = high / low > 600 ? 10 : high / low > 40 ? 4 : 2;
    for (int power = -9; power <= 9; power++)
        if (power && pow(stride, power) > low && pow(stride, power) < high)
            fprintf(out, ", '%s' %g",
                    translate_number(language, phrase("%g", pow(stride, power))).text,
                    pow(stride, power));
    fputs(")\n", out);
}

/* `row` is that of steps[0] in steps.csv. */
static void paint_game(Report *report, FILE *out, const Step *steps, int count, int row) {
    static const char *const COLUMNS[] = {"node", "time"};
    char *title = memory_printf(translate(report->language, "%s, from %s"),
                                steps[0].curve->game_name, steps[0].curve[-1].name);
    report_panel(report, steps[0].curve->game_name, title);
    free(title);
    const char *labels[MAX_ENGINES];
    for (int i = 0; i < count; i++)
        labels[i] = steps[i].curve->name;
    plot_row_labels(out, labels, count, false);
    set_ratio_axis(out, report->language, steps, count);
    plot_open(out);
    for (int i = 0; i < 2 * count; i++) {
        const GrowthFit *ratio = &steps[i / 2].ratios[i % 2];
        const char *column = COLUMNS[i % 2];
        const bool has_interval = !isnan(ratio->low);
        if (!(ratio->factor > 1e-4)) continue;
        plot_rows(out, "steps.csv", row + i / 2, 1);
        fprintf(
            out,
            "using '%s_ratio':(%d %+.2f):'%s_%s':'%s_%s' with xerrorbars linestyle %d %snotitle",
            column, i / 2 + 1, i % 2 ? 0.18 : -0.18, column, has_interval ? "low" : "ratio", column,
            has_interval ? "high" : "ratio", steps[i / 2].curve->engine + 1,
            i % 2 ? "pointsize 0.5 linewidth 1 " : "");
    }
    fputc('\n', out);
}

static void plot_steps(Report *report, const Curves *curves, const Step *steps, int count) {
    const Figure figure = figure_with_rows(
        "steps",
        translate(report->language,
                  "What each engine saves over the one before: nodes (thick), time (thin)"),
        curves->games.count, names_longest(&curves->engines), curves->engines.count - 1);
    FILE *out = report_plot(report, &figure);
    fprintf(out, "set xlabel '%s'\n", translate(report->language, "geometric mean ratio (95%)"));
    fputs("set logscale x\n"
          "set grid xtics linetype 1 linecolor rgb '#e4e4e4'\n"
          "set arrow 1 from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#555555'\n",
          out);
    for (int first = 0, rows; first < count; first += rows) {
        for (rows = 1;
             first + rows < count && steps[first + rows].curve->game == steps[first].curve->game;)
            rows++;
        paint_game(report, out, steps + first, rows, first);
    }
    if (!count)
        fprintf(out,
                "set label 1 '%s' at graph 0.5, graph 0.5 center\nplot [0.5:2][0:1] NaN notitle\n",
                translate(report->language, "only one engine was measured"));
}

/* For a run of several games whose engines cannot all be set against one baseline. */
static void sum_up(Report *report, const Step *steps, int count) {
    double savings[MAX_ENGINES] = {0};
    int best = 0;
    for (const Step *step = steps; step < steps + count; step++)
        if (step->undecided) savings[step->curve->engine] += log(step->ratios[0].factor);
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        if (savings[engine] > savings[best]) best = engine;
    const Step *least = NULL, *most = NULL;
    for (const Step *step = steps; step < steps + count; step++) {
        if (step->curve->engine != best || !step->undecided) continue;
        if (!least || step->ratios[0].factor < least->ratios[0].factor) least = step;
        if (!most || step->ratios[0].factor > most->ratios[0].factor) most = step;
    }
    if (!least || !most || least == most) return;
    Topic *topic = report_topic(report, "all");
    topic->is_overall = true;
    fprintf(topic->lead.out,
            translate(report->language,
                      "The largest step is from %s to %s, which divides the nodes by between %s "
                      "in %s and %s in %s."),
            most->curve[-1].name, most->curve->name,
            fit_phrase(least->ratios[0], report->language).text, least->curve->game_name,
            fit_phrase(most->ratios[0], report->language).text, most->curve->game_name);
}

void steps_summarise(const Curves *curves, Report *report) {
    Sheet *sheet = report_summary(report, &STEPS);
    Step *steps = memory_zeroed((size_t)curves->curve_count, sizeof *steps);
    int count = 0;
    for (const Curve *curve = curves->curves + 1; curve < curves->curves + curves->curve_count;
         curve++) {
        if (curve->game != curve[-1].game) continue;
        const Step step = steps[count++] = step_between(curves, curve - 1, curve);
        const GrowthFit nodes = step.ratios[0], time = step.ratios[1];
        sheet_add(sheet, &(StepRow){curve->game_name, curve->name, curve[-1].name, step.depth,
                                    step.undecided + step.decided, nodes.factor, nodes.low,
                                    nodes.high, time.factor, time.low, time.high, step.decided});
    }
    if (!report_main_topic(report)) sum_up(report, steps, count);
    plot_steps(report, curves, steps, count);
    free(steps);
}
