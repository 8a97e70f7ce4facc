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

enum { BY_NODES, BY_TIME };

/* What an engine saves over the one before it. */
typedef struct {
    const Curve *curve;
    int depth, undecided, decided;
    GrowthFit ratios[2]; /* BY_NODES and BY_TIME */
} Step;

/* At the greatest depth at which both finished an undecided position. */
static Step step_between(const Curves *curves, const Curve *before, const Curve *curve) {
    Step step = {.curve = curve, .ratios = {{NAN, NAN, NAN}, {NAN, NAN, NAN}}};
    for (int i = before->level_count - 1; i >= 0 && !step.undecided; i--) {
        const Level *base = &before->levels[i];
        double *ratios = memory_zeroed((size_t)base->count, sizeof *ratios);
        step.depth = base->depth;
        const Level *level = curve_level(curve, base->depth);
        const int timed = level_ratios(level, base, SECONDS, ratios, &step.decided);
        step.ratios[BY_TIME] = fit_geometric_mean(ratios, timed);
        step.undecided = level_ratios(level, base, NODES, ratios, &step.decided);
        step.ratios[BY_NODES] = fit_geometric_mean(ratios, step.undecided);
        free(ratios);
        GrowthFit *time = &step.ratios[BY_TIME];
        time->low /= TIMING_ALLOWANCE;
        time->high *= TIMING_ALLOWANCE;
        if (!levels_are_timed(curves, level, base)) *time = (GrowthFit){NAN, NAN, NAN};
    }
    return step;
}

static Axis ratio_axis(Language language, const Step *steps, int count) {
    double low = 1, high = 1;
    for (int i = 0; i < count; i++) {
        for (int by = BY_NODES; by <= BY_TIME; by++) {
            const GrowthFit *ratio = &steps[i].ratios[by];
            low = fmin(low, fmin(ratio->low, ratio->factor));
            high = fmax(high, fmax(ratio->high, ratio->factor));
        }
    }
    const Phrase label = phrase("%s", translate(language, "geometric mean ratio (95%)"));
    return axis_of_ratios(label, low, high, language);
}

static void plot_step(Panel *panel, const Step *step, int place, int row) {
    static const char *const COLUMNS[][3] = {{"node_ratio", "node_low", "node_high"},
                                             {"time_ratio", "time_low", "time_high"}};
    for (int by_time = 0; by_time < 2; by_time++) {
        const GrowthFit *ratio = &step->ratios[by_time];
        const char *const *columns = COLUMNS[by_time];
        const bool has_interval = !isnan(ratio->low);
        if (!(ratio->factor > 1e-4)) continue;
        panel_add(panel, (Series){.mark = MARK_INTERVAL,
                                  .rows = {STEPS.file, row, 1},
                                  .x = columns[0],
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
    panel_add_rule(panel, (Rule){.at = 1, .is_upright = true, .stroke = STROKE_THIN});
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
    int first = 0;
    while (first < count) {
        int end = first + 1;
        while (end < count && steps[end].curve->game == steps[first].curve->game)
            end++;
        plot_game(figure, report->language, steps + first, end - first, first);
        first = end;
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
        if (step->undecided) savings[step->curve->engine] += log(step->ratios[BY_NODES].factor);
    for (int engine = 0; engine < MAX_ENGINES; engine++)
        if (savings[engine] > savings[best]) best = engine;
    Evidence evidence = {
        .language = report->language,
        .unit = {.show = show_ratio,
                 .axis = phrase("%s", translate(report->language, "times fewer nodes")),
                 .even = 1,
                 .is_log = true}};
    const Curve *curve = NULL;
    int least = 0, most = 0;
    for (const Step *step = steps; step < steps + count; step++) {
        if (step->curve->engine != best || !step->undecided) continue;
        curve = step->curve;
        const Estimate ratio = fit_estimate(step->ratios[BY_NODES]);
        const int exhibit = evidence_add(
            &evidence,
            (Exhibit){.label = phrase("%s", curve->game_name), .estimate = ratio, .engine = best});
        if (ratio.value < evidence.items[least].estimate.value) least = exhibit;
        if (ratio.value > evidence.items[most].estimate.value) most = exhibit;
    }
    if (!curve || least == most) {
        evidence_free(&evidence);
        return;
    }
    Topic *topic = report_topic(report, "all");
    topic->is_overall = true;
    topic->evidence = evidence;
    fprintf(topic->lead.out,
            translate(report->language,
                      "The largest step is from %s to %s, which divides the nodes by between %s "
                      "in %s and %s in %s."),
            curve[-1].name, curve->name, evidence_quote(&topic->evidence, least).text,
            evidence.items[least].label.text, evidence_quote(&topic->evidence, most).text,
            evidence.items[most].label.text);
}

void steps_summarise(const Curves *curves, Report *report) {
    Sheet *sheet = report_summary(report, &STEPS);
    Step *steps = memory_zeroed((size_t)curves->curve_count, sizeof *steps);
    int count = 0;
    for (int i = 1; i < curves->curve_count; i++) {
        const Curve *before = &curves->curves[i - 1];
        const Curve *curve = &curves->curves[i];
        if (curve->game != before->game) continue;
        const Step step = step_between(curves, before, curve);
        steps[count++] = step;
        const GrowthFit nodes = step.ratios[BY_NODES];
        const GrowthFit time = step.ratios[BY_TIME];
        sheet_add(sheet, &(StepRow){.game = curve->game_name,
                                    .engine = curve->name,
                                    .baseline = before->name,
                                    .depth = step.depth,
                                    .positions = step.undecided + step.decided,
                                    .node_ratio = nodes.factor,
                                    .node_low = nodes.low,
                                    .node_high = nodes.high,
                                    .time_ratio = time.factor,
                                    .time_low = time.low,
                                    .time_high = time.high,
                                    .decided = step.decided});
    }
    if (!report_main_topic(report)) sum_up(report, steps, count);
    plot_steps(report, steps, count);
    free(steps);
}
