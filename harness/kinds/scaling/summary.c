#include "harness/kinds/scaling/summary.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/table/numbers.h"
#include "harness/kinds/scaling/raw.h"
#include "harness/players/measure/timing.h"
#include "harness/report/headline.h"
#include "harness/stats/change.h"

#define SCALING_COLUMNS(COLUMN)                                                                    \
    COLUMN(TEXT, game, "the game", .is_detail = true)                                              \
    COLUMN(TEXT, engine, "the parallel engine")                                                    \
    COLUMN(TEXT, baseline, "its serial equal")                                                     \
    COLUMN(INTEGER, threads, "of the engine")                                                      \
    COLUMN(REAL, speedup, "the baseline's time over the engine's", RATIO, .heading = "Speed-up")   \
    COLUMN(REAL, extra_nodes, "the nodes beyond the baseline's, as a share of them", RATIO,        \
           .is_in_legend = true)                                                                   \
    COLUMN(REAL, idle,                                                                             \
           "the share of the threads' time not spent searching at the baseline's speed", RATIO,    \
           .is_in_legend = true)                                                                   \
    COLUMN(INTEGER, positions, "that were searched")                                               \
    COLUMN(REAL, baseline_seconds, "the mean", .decimals = 6, .show = show_seconds,                \
           .heading = "Baseline's time")                                                           \
    COLUMN(REAL, speedup_low, "the low end of its 95% interval", RATIO, .presence = ADDED_LATER,   \
           .is_detail = true)                                                                      \
    COLUMN(REAL, speedup_high, "the high end", RATIO, .presence = ADDED_LATER, .is_detail = true)  \
    COLUMN(REAL, room,                                                                             \
           "the speed-up that the extra nodes leave room for, given a core for each thread",       \
           RATIO, .presence = ADDED_LATER, .added_in = RELEASE_1_2, .is_in_legend = true)
DECLARE_TABLE(ScalingRow, SCALING, "scaling.csv", SCALING_COLUMNS);

static const double LEAST_SECONDS = 0.1;

/* The totals of one engine on one number of threads, in one game. */
typedef struct {
    int game, engine, baseline, threads, positions, depth;
    int64_t playouts; /* of each search; 0 if it went to a depth */
    double nodes, seconds, baseline_nodes, baseline_seconds;
    Cluster *times; /* by position */
} Point;

typedef struct {
    Report *report;
    Names baselines;
    Point *points;
    int count;
} Scaling;

static int compare_points(const void *left, const void *right) {
    const Point *a = left, *b = right;
    if (a->game != b->game) return a->game - b->game;
    if (a->engine != b->engine) return a->engine - b->engine;
    return a->threads - b->threads;
}

static bool add_search(void *context, const void *read, Error *error) {
    Scaling *scaling = context;
    const RawTiming *row = read;
    Point point = {.threads = (int)row->threads};
    Report *report = scaling->report;
    if (!names_intern(&report->games, NAME_OF_GAME, row->game, &point.game, error)) return false;
    if (!names_intern(&report->engines, NAME_OF_ENGINE, row->engine, &point.engine, error))
        return false;
    if (!names_intern(&scaling->baselines, NAME_OF_ENGINE, row->baseline, &point.baseline, error))
        return false;

    int index = 0;
    while (index < scaling->count && compare_points(&scaling->points[index], &point))
        index++;
    if (index == scaling->count) {
        scaling->points = memory_grow(scaling->points, (size_t)scaling->count, sizeof point);
        scaling->points[scaling->count++] = point;
    }
    Point *total = &scaling->points[index];
    total->times = memory_grow(total->times, (size_t)total->positions, sizeof(Cluster));
    total->times[total->positions++] =
        (Cluster){.before = row->seconds, .after = row->baseline_seconds, .rows = 1};
    if (row->depth > total->depth) total->depth = (int)row->depth;
    if (row->playouts > total->playouts) total->playouts = row->playouts;
    total->nodes += (double)row->nodes;
    total->seconds += row->seconds;
    total->baseline_nodes += (double)row->baseline_nodes;
    total->baseline_seconds += row->baseline_seconds;
    return true;
}

static ScalingRow row_of(const Scaling *scaling, const Point *point) {
    const double speedup = point->baseline_seconds / point->seconds;
    const double work = point->nodes / point->baseline_nodes;
    const Change change =
        change_of(point->times, (size_t)point->positions, SCALE_RATIO, TIMING_ALLOWANCE);
    return (ScalingRow){.game = scaling->report->games.items[point->game],
                        .engine = scaling->report->engines.items[point->engine],
                        .baseline = scaling->baselines.items[point->baseline],
                        .threads = point->threads,
                        .speedup = speedup,
                        .extra_nodes = work - 1,
                        .idle = 1 - speedup * work / point->threads,
                        .positions = point->positions,
                        .baseline_seconds = point->baseline_seconds / point->positions,
                        .speedup_low = change.low,
                        .speedup_high = change.high,
                        .room = point->playouts ? NAN : point->threads / work};
}

/* The rows from `first` are of one engine. */
static void plot_engine(Panel *panel, const Scaling *scaling, int first, int count) {
    const Point *points = &scaling->points[first];
    const int engine = points->engine;
    panel_add(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                              .rows = {SCALING.file, first, count},
                              .x = "threads",
                              .y = "speedup",
                              .engine = engine,
                              .title = phrase("%s over %s", scaling->report->engines.items[engine],
                                              scaling->baselines.items[points->baseline])});
    Spot *spots = memory_zeroed((size_t)count, sizeof *spots);
    for (int i = 0; i < count; i++) {
        const Point *point = &points[i];
        const double speed = point->nodes / point->seconds;
        spots[i] = (Spot){.x = point->threads,
                          .y = speed / (point->baseline_nodes / point->baseline_seconds)};
    }
    panel_add(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                              .engine = engine,
                              .stroke = STROKE_DOTTED,
                              .spots = spots,
                              .spot_count = count});
    free(spots);
}

/* A game's points are those from `first` to before `end`. */
static void plot_game(Figure *figure, const Scaling *scaling, int first, int end) {
    const Point *points = scaling->points;
    int most = 1;
    for (int i = first; i < end; i++)
        if (points[i].threads > most) most = points[i].threads;
    Panel *panel = figure_add_panel(figure, scaling->report->games.items[points[first].game]);
    panel->x = (Axis){.label = phrase("threads"),
                      .low = 0.8,
                      .high = most + 0.2,
                      .has_grid = true,
                      .step = floor(most / 12.0) + 1};
    panel->y = (Axis){.label = phrase("speed-up"), .low = 0, .high = NAN, .has_grid = true};
    int row = first;
    while (row < end) {
        int count = 1;
        while (row + count < end && points[row + count].engine == points[row].engine)
            count++;
        plot_engine(panel, scaling, row, count);
        row += count;
    }
    panel_add(panel, (Series){.mark = MARK_KEY,
                              .engine = NO_ENGINE,
                              .stroke = STROKE_DOTTED,
                              .title = phrase("without extra nodes")});
    const Spot ideal[] = {{.x = panel->x.low, .y = panel->x.low},
                          {.x = panel->x.high, .y = panel->x.high}};
    panel_add(panel, (Series){.mark = MARK_LINE,
                              .engine = NO_ENGINE,
                              .stroke = STROKE_THIN,
                              .title = phrase("without idle time either"),
                              .spots = ideal,
                              .spot_count = LENGTH(ideal)});
}

static bool is_quotable(const ScalingRow *row) {
    return row->baseline_seconds * (double)row->positions >= LEAST_SECONDS &&
           isfinite(row->speedup_low);
}

static Phrase name_of(const ScalingRow *row) {
    return phrase("%s on %d thread%s", row->engine, (int)row->threads, text_plural(row->threads));
}

static void write_work(const ScalingRow *row, FILE *out) {
    fprintf(out, "%s searched %.0f%% %s nodes than %s on one", name_of(row).text,
            100 * fabs(row->extra_nodes), row->extra_nodes < 0 ? "fewer" : "more", row->baseline);
    if (row->threads > 1 && is_quotable(row))
        fprintf(out, ", which leaves room for a speed-up of %.1f", row->room);
    fputs(".\n", out);
}

/* `baselines` are those of the contenders. */
static void write_headline(const Contender *contenders, const char *const *baselines, int count,
                           Topic *topic) {
    Field field = {
        .contenders = contenders,
        .count = count,
        .margin = margin_by_intervals,
        .context = &field,
        .unit = {.show = show_ratio, .axis = phrase("speed-up over its serial equal"), .even = 1},
        .is_best = "has the greatest speed-up",
        .is_better = "has a greater speed-up"};
    FILE *out = topic->lead.out;
    headline_write(&field, &topic->evidence, out);
    if (!count) fputs("The searches were too short or too few to quote a speed-up.", out);
    if (count == 1)
        fprintf(out, "%s is %s times as fast as %s on one.", contenders->name.text,
                evidence_quote(&topic->evidence, 0).text, baselines[0]);
}

/* A run on one thread is the control, and contends only if there is no other. */
static void describe_game(const Scaling *scaling, Sheet *summary, int first, int end) {
    const Point *points = scaling->points;
    Topic *topic = report_topic(scaling->report, scaling->report->games.items[points[first].game]);
    Sheet *shown = topic_table(topic, "Speed-up on each number of threads", &SCALING, 0);
    Contender *contenders = memory_zeroed((size_t)(end - first), sizeof *contenders);
    const char **baselines = memory_zeroed((size_t)(end - first), sizeof *baselines);
    int count = 0;
    for (int i = first; i < end; i++) {
        const ScalingRow row = row_of(scaling, &points[i]);
        sheet_add(summary, &row);
        sheet_add(shown, &row);
        const bool has_most_threads = i + 1 == end || points[i + 1].engine != points[i].engine;
        if (has_most_threads && isfinite(row.idle) && !points[i].playouts)
            write_work(&row, topic->findings.out);
        if (!is_quotable(&row) || (row.threads == 1 && !has_most_threads)) continue;
        baselines[count] = row.baseline;
        contenders[count++] = (Contender){name_of(&row),
                                          {row.speedup, row.speedup_low, row.speedup_high},
                                          points[i].engine,
                                          NULL};
    }
    write_headline(contenders, baselines, count, topic);
    free(contenders);
    free(baselines);
}

static void write_conditions(const Scaling *scaling, Report *report) {
    const Point *points = scaling->points;
    FILE *out = report->conditions.out;
    const int games = report->games.count;
    fprintf(out, "Each engine searched the same %d position%s%s", points[0].positions,
            text_plural(points[0].positions), games > 1 ? " of each game" : "");
    for (int game = 0; game < games; game++) {
        int depth = 0;
        for (const Point *point = points; point < points + scaling->count; point++)
            if (point->game == game && !point->playouts)
                depth = score_max(depth, score_max(point->depth, report->plan.limits.depth));
        if (depth && report->plan.limits.depth) report->budget = phrase("depth %d", depth);
        if (depth)
            fprintf(out, "%sdepth %d in %s", game ? text_joint(game, games, " and ") : " to ",
                    depth, report->games.items[game]);
    }
    fputs(", on each number of threads. A speed-up is over the serial equal on one thread: ", out);
    for (int engine = 0; engine < report->engines.count; engine++) {
        const Point *point = points;
        while (point->engine != engine)
            point++;
        const char *baseline = scaling->baselines.items[point->baseline];
        const char *name = report->engines.items[engine];
        fprintf(out, "%s%s for %s", text_joint(engine, report->engines.count, " and "), baseline,
                strcmp(baseline, name) == 0 ? "itself" : name);
    }
    fputs(". The times hold only for this machine.", out);
}

static void write_playouts(const Scaling *scaling, Report *report) {
    bool has_playouts = false;
    for (int engine = 0; engine < report->engines.count; engine++) {
        int64_t most = 0;
        for (const Point *point = scaling->points; point < scaling->points + scaling->count;
             point++)
            if (point->engine == engine && point->playouts > most) most = point->playouts;
        if (!most) continue;
        fprintf(report->conditions.out, " %s had %s playouts.", report->engines.items[engine],
                show_count((double)most).text);
        has_playouts = true;
    }
    if (has_playouts)
        fputs("A playout may be worth more or less on several threads. A tournament at equal time "
              "tells which engine is stronger.\n",
              report->doubts.out);
}

static void describe(const Scaling *scaling, Report *report) {
    Figure *figure =
        report_figure(report, "scaling", "Speed-up over the best serial engine of the same kind");
    Sheet *summary = report_summary(report, &SCALING);
    const Point *points = scaling->points;
    long positions = 0, short_runs = 0;
    int first = 0;
    while (first < scaling->count) {
        int end = first + 1;
        while (end < scaling->count && points[end].game == points[first].game)
            end++;
        for (int i = first; i < end; i++) {
            if (points[i].baseline_seconds < LEAST_SECONDS) short_runs++;
            const bool is_new_engine = i == first || points[i].engine != points[i - 1].engine;
            if (is_new_engine) positions += points[i].positions;
        }
        describe_game(scaling, summary, first, end);
        plot_game(figure, scaling, first, end);
        first = end;
    }
    write_conditions(scaling, report);
    write_playouts(scaling, report);
    report_shortfall(report, "timings of a position", positions,
                     report->plan.samples * report->plan.games.count * report->plan.engines.count);
    if (short_runs)
        fprintf(report->doubts.out,
                "%ld of %d rows rest on under 0.1 s of search, and are too short to quote; raise "
                "--depth, or playouts=.\n",
                short_runs, scaling->count);
}

bool scaling_summarise(Report *report, Error *error) {
    Scaling scaling = {.report = report};
    bool ok = schema_read(&RAW_TIMINGS, report->folder, add_search, &scaling, error);
    if (ok && !scaling.points)
        ok = error_set(error, "%s/%s: no searches yet", report->folder, RAW_TIMINGS.file);
    if (ok) {
        qsort(scaling.points, (size_t)scaling.count, sizeof(Point), compare_points);
        describe(&scaling, report);
    }
    names_free(&scaling.baselines);
    for (int i = 0; i < scaling.count; i++)
        free(scaling.points[i].times);
    free(scaling.points);
    return ok;
}
