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

static Axis ratio_axis(Language language, const Step *steps, int count) {
    double low = 1, high = 1;
    for (int i = 0; i < 2 * count; i++) {
        const GrowthFit *ratio = &steps[i / 2].ratios[i % 2];
        low = fmin(low, fmin(ratio->low, ratio->factor));
        high = fmax(high, fmax(ratio->high, ratio->factor));
    }
    Axis axis = {phrase("%s", translate(language, "geometric mean ratio (95%)")),
                 fmax(low, 1e-6) / 1.3, fmin(high, 1e9) * 1.3, .is_log = true, .has_grid = true};
    const double span = axis.high / axis.low;
    const double stride = span > 600 ? 10 : span > 40 ? 4 : 2;
    for (int power = -9; power <= 9; power++) {
        const double at = pow(stride, power);
        if (at > axis.low && at < axis.high)
            axis_add_tic(&axis, at, translate_number(language, phrase("%g", at)).text);
    }
    return axis;
}

/* `place` is its row in the panel, and `row` in the table. */
static void plot_step(Panel *panel, const Step *step, int place, int row) {
    static const char *const COLUMNS[][3] = {{"node_ratio", "node_low", "node_high"},
                                             {"time_ratio", "time_low", "time_high"}};
    for (int by_time = 0; by_time < 2; by_time++) {
        const GrowthFit *ratio = &step->ratios[by_time];
        const char *const *columns = COLUMNS[by_time];
        const bool has_interval = !isnan(ratio->low);
        if (!(ratio->factor > 1e-4)) continue;
        panel_add(panel, (Series){MARK_INTERVAL,
                                  {STEPS.file, row, 1},
                                  columns[0],
                                  .low = columns[has_interval ? 1 : 0],
                                  .high = columns[has_interval ? 2 : 0],
                                  .at = place + (by_time ? 0.18 : -0.18),
                                  .engine = step->curve->engine,
                                  .stroke = by_time ? STROKE_MINOR : STROKE_PLAIN});
    }
}

static void plot_game(Figure *figure, Language language, const Step *steps, int count, int row) {
    Panel *panel = figure_add_panel(figure, steps[0].curve->game_name);
    panel->title = phrase(translate(language, "%s, from %s"), steps[0].curve->game_name,
                          steps[0].curve[-1].name);
    panel->x = ratio_axis(language, steps, count);
    panel_add_rule(panel, (Rule){1, .is_upright = true, STROKE_THIN});
    for (int i = 0; i < count; i++) {
        panel_add_row(panel, steps[i].curve->name);
        plot_step(panel, &steps[i], i + 1, row + i);
    }
}

static void plot_steps(Report *report, const Step *steps, int count) {
    Figure *figure = report_figure(
        report, "steps",
        translate(report->language,
                  "What each engine saves over the one before: nodes (thick), time (thin)"));
    for (int first = 0, rows; first < count; first += rows) {
        for (rows = 1;
             first + rows < count && steps[first + rows].curve->game == steps[first].curve->game;)
            rows++;
        plot_game(figure, report->language, steps + first, rows, first);
    }
    if (count) return;
    Panel *empty = figure_add_panel(figure, NULL);
    empty->notice = phrase("%s", translate(report->language, "only one engine was measured"));
    empty->x = (Axis){.low = 0.5, .high = 2};
    panel_add_row(empty, "");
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
    plot_steps(report, steps, count);
    free(steps);
}
