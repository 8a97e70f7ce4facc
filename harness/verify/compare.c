#include "harness/verify/compare.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/folder.h"
#include "harness/run/result.h"
#include "harness/run/study.h"
#include "harness/stats/change.h"
#include "harness/stats/finding.h"
#include "harness/verify/compare_times.h"
#include "harness/verify/extent.h"

static const char *const MEASURES[] = {"nodes", "seconds", "elo", "kept", NULL};
static const ChangeScale SCALES[MEASURE_COUNT] = {SCALE_RATIO, SCALE_RATIO, SCALE_ELO, SCALE_SHARE};
static const char *const VERDICTS[] = {"not yet known", "same", "better", "worse", NULL};
enum { NOT_YET_KNOWN, SAME, BETTER, WORSE };

#define CHANGE_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "the game")                                                                 \
    COLUMN(TEXT, engine, "the engine", .is_foreign = true)                                         \
    COLUMN(WORD, measure, "what is compared", .words = MEASURES)                                   \
    COLUMN(REAL, before, "the mean", .decimals = 9)                                                \
    COLUMN(REAL, after, "likewise", .decimals = 9)                                                 \
    COLUMN(REAL, change, "after over before, or the difference", .decimals = 6)                    \
    COLUMN(REAL, change_low, "the low end of its 95% interval", .decimals = 6)                     \
    COLUMN(REAL, change_high, "the high end", .decimals = 6)                                       \
    COLUMN(WORD, verdict, "what the rows have shown", .words = VERDICTS)
DECLARE_TABLE(ChangeRow, CHANGES, NULL, CHANGE_COLUMNS);

static int by_position(const void *left, const void *right) {
    const Observation *a = left, *b = right;
    if (a->series != b->series) return a->series - b->series;
    return (a->position > b->position) - (a->position < b->position);
}

/* What became of one series of the earlier run. */
typedef struct {
    Change change;          /* its `before` is NaN if no row has a partner */
    long new_timeouts;      /* searches that only the later run did not finish */
    long missing_rows;      /* in the later run */
    long missing_positions; /* of which it has no row at all */
} SeriesChange;

/* Two runs, side by side. */
typedef struct {
    Observations before, after;
    Drift drift;
    SeriesChange *outcomes; /* by series of `before` */
    size_t paired;
} RunPair;

/* Sums the rows of one position, from `first` to before `end`, that both runs have finished. */
static Cluster pair_position(const RunPair *runs, const Observation *first, const Observation *end,
                             SeriesChange *outcome) {
    const Observations *after = &runs->after;
    const double pace =
        runs->before.series[first->series].measure == MEASURE_SECONDS ? runs->drift.pace : 1;
    Cluster cluster = {0};
    long missing = 0;
    for (const Observation *was = first; was < end; was++) {
        const size_t partner = key_set_find(&after->index, was->key);
        if (partner == after->index.count) {
            missing++;
            continue;
        }
        const Observation *is = &after->items[partner];
        outcome->new_timeouts += !isnan(was->sum) && isnan(is->sum);
        if (isnan(was->sum) || isnan(is->sum)) continue;
        cluster.before += was->sum / was->count;
        cluster.after += is->sum / is->count / pace;
        cluster.rows++;
    }
    outcome->missing_rows += missing;
    outcome->missing_positions += missing == end - first;
    return cluster;
}

static void pair_up(RunPair *runs) {
    const Observations *before = &runs->before;
    const size_t count = before->index.count;
    runs->outcomes = memory_zeroed(before->series_index.count, sizeof(SeriesChange));
    if (!count) return;
    qsort(before->items, count, sizeof(Observation), by_position);
    Cluster *clusters = memory_zeroed(count, sizeof *clusters);
    const Observation *last = before->items + count;
    const Observation *first = before->items;
    while (first < last) {
        const int series = first->series;
        SeriesChange *outcome = &runs->outcomes[series];
        size_t used = 0;
        while (first < last && first->series == series) {
            const Observation *end = first;
            while (end < last && by_position(first, end) == 0)
                end++;
            clusters[used] = pair_position(runs, first, end, outcome);
            runs->paired += (size_t)clusters[used].rows;
            if (clusters[used].rows > 0) used++;
            first = end;
        }
        const Measure measure = before->series[series].measure;
        const double allowance = measure == MEASURE_SECONDS ? runs->drift.allowance : 1;
        outcome->change =
            used ? change_of(clusters, used, SCALES[measure], allowance) : (Change){.before = NAN};
    }
    free(clusters);
}

/* The significance level, by Holm's method among the rows of one measure; below 0 if that measure
 * is not judged. */
static double level_of(const RunPair *runs, Measure measure) {
    if (measure == MEASURE_SECONDS && !runs->drift.is_judged) return -1;
    const Observations *before = &runs->before;
    double *p_values = memory_zeroed(before->series_index.count, sizeof *p_values);
    size_t count = 0;
    for (size_t i = 0; before->series && i < before->series_index.count; i++) {
        const Change *change = &runs->outcomes[i].change;
        if (before->series[i].measure == measure && !isnan(change->before) && !change->is_none)
            p_values[count++] = change->p_value;
    }
    const double level = finding_level(p_values, count);
    free(p_values);
    return level;
}

static int64_t verdict_of(const Change *change, Measure measure, double level) {
    if (change->is_none) return SAME;
    if (change->p_value > level) return NOT_YET_KNOWN;
    const bool has_risen = change->after > change->before;
    const bool is_cost = SCALES[measure] == SCALE_RATIO;
    return has_risen == is_cost ? WORSE : BETTER;
}

static Phrase show_change(double ratio) {
    return isfinite(ratio) ? phrase("%+.1f%%", 100 * (ratio - 1)) : (Phrase){""};
}

/* People get each measure in its own unit. */
static void add_row(Table *table, const ChangeRow *row) {
    static const struct {
        Phrase (*mean)(double);
        Phrase (*change)(double);
    } SHOWS[MEASURE_COUNT] = {{show_count, show_change},
                              {show_seconds, show_change},
                              {show_elo, show_elo},
                              {show_percent, show_percent}};
    Column columns[CSV_MOST_COLUMNS];
    for (int i = 0; i < CHANGES.count; i++) {
        columns[i] = CHANGES.columns[i];
        const bool is_change = i >= COLUMN_INDEX(ChangeRow, change);
        columns[i].show = is_change ? SHOWS[row->measure].change : SHOWS[row->measure].mean;
    }
    schema_write(&(Schema){.columns = columns, .count = CHANGES.count}, row, table);
}

static void judge(const RunPair *runs, TableStyle style) {
    const Observations *before = &runs->before;
    double levels[MEASURE_COUNT];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        levels[measure] = level_of(runs, measure);
    Table table = schema_begin(&CHANGES, stdout, style);
    long verdicts[WORSE + 1] = {0};
    for (size_t i = 0; before->series && i < before->series_index.count; i++) {
        const ObservedSeries *series = &before->series[i];
        const Change *change = &runs->outcomes[i].change;
        if (isnan(change->before)) continue;
        const bool is_judged = levels[series->measure] >= 0;
        const ChangeRow row = {.game = before->games.items[series->game],
                               .engine = before->engines.items[series->engine],
                               .measure = series->measure,
                               .before = change->before,
                               .after = change->after,
                               .change = change->change,
                               .change_low = is_judged ? change->low : NAN,
                               .change_high = is_judged ? change->high : NAN,
                               .verdict =
                                   verdict_of(change, series->measure, levels[series->measure])};
        add_row(&table, &row);
        verdicts[row.verdict]++;
    }
    table_end(&table);
    fflush(stdout);
    fprintf(style == TABLE_CSV ? stderr : stdout,
            "\n%ld better, %ld worse, %ld the same and %ld not yet known.\n", verdicts[BETTER],
            verdicts[WORSE], verdicts[SAME], verdicts[NOT_YET_KNOWN]);
}

/* Nodes repeat, so where one position gives no interval, their rise is taken as it is. */
static bool is_surely_above(const RunPair *runs, const Change *change, Measure measure,
                            double tolerance) {
    if (measure == MEASURE_NODES && isnan(change->low)) return change->change > tolerance;
    return change->low > tolerance && change->p_value <= level_of(runs, measure);
}

static bool guard_series(const RunPair *runs, size_t index, Guard guard, bool drops_jobs,
                         Error *error) {
    const ObservedSeries *series = &runs->before.series[index];
    const SeriesChange *outcome = &runs->outcomes[index];
    const Change *change = &outcome->change;
    const Measure measure = series->measure;
    const bool is_cost = SCALES[measure] == SCALE_RATIO;
    if (!is_cost && !guard.is_gated) return true;
    const char *engine = runs->before.engines.items[series->engine];
    const char *game = runs->before.games.items[series->game];
    if (outcome->new_timeouts)
        return error_fail(error, "%s in %s: searches that finished before now time out", engine,
                          game);
    const long missing = drops_jobs ? outcome->missing_positions : outcome->missing_rows;
    const char *rows = measure == MEASURE_ELO ? "games" : "searches";
    if (missing)
        return error_fail(
            error, "%s in %s: the later run lacks %ld of the earlier one's %s, so it cannot pass",
            engine, game, missing, drops_jobs ? "positions" : rows);
    if (guard.is_gated && !isnan(change->before) &&
        verdict_of(change, measure, level_of(runs, measure)) == WORSE)
        return error_fail(error, "--gate: %s in %s is worse in %s", engine, game,
                          MEASURES[measure]);
    if (!is_cost || !is_surely_above(runs, change, measure, guard.tolerance)) return true;
    return error_fail(error, "%s in %s: %s %s, and surely more than %s", engine, game,
                      MEASURES[measure], show_change(change->change).text,
                      show_change(guard.tolerance).text);
}

static bool pass_guard(const RunPair *runs, const char *const folders[2], Guard guard,
                       Error *error) {
    const Observations *before = &runs->before;
    bool has_costs = false;
    for (size_t i = 0; before->series && i < before->series_index.count; i++)
        has_costs |= SCALES[before->series[i].measure] == SCALE_RATIO;
    if (!has_costs && isfinite(guard.tolerance))
        return error_set(error,
                         "--fail-above guards nodes and seconds, and these runs have none to "
                         "compare; --gate guards every measure");
    bool drops_jobs = false;
    for (int side = 0; side < 2; side++) {
        const Extent extent = extent_of(folders[side]);
        if (extent.is_cut_short)
            return error_fail(error, "the run in %.300s is not finished, so it cannot pass",
                              folders[side]);
        drops_jobs |= extent.drops_jobs;
    }
    for (size_t i = 0; before->series && i < before->series_index.count; i++)
        if (!guard_series(runs, i, guard, drops_jobs, error)) return false;
    return true;
}

static void print_cautions(const RunPair *runs, FILE *out) {
    const Observations *before = &runs->before;
    bool has[MEASURE_COUNT] = {false};
    for (size_t i = 0; before->series && i < before->series_index.count; i++) {
        const ObservedSeries *series = &before->series[i];
        has[series->measure] = true;
        if (runs->outcomes[i].new_timeouts)
            fprintf(out,
                    "In %s, %s now times out in %ld of the searches that it finished before.\n",
                    before->games.items[series->game], before->engines.items[series->engine],
                    runs->outcomes[i].new_timeouts);
    }
    observations_print_other_answers(before, &runs->after, out);
    const size_t counts[] = {before->index.count, runs->after.index.count};
    for (int side = 0; side < 2; side++)
        if (runs->paired < counts[side])
            fprintf(
                out,
                "Left out %zu of the %zu measurements %s, which are not finished in both runs.\n",
                counts[side] - runs->paired, counts[side], side ? "after" : "before");
    if (has[MEASURE_SECONDS]) drift_print(&runs->drift, out);
    if (has[MEASURE_ELO])
        fputs("Elo is against the same opponents, so one engine's gain shows as their loss too.\n",
              out);
    fputc('\n', out);
}

static bool has_new_timeouts(const RunPair *runs) {
    for (size_t i = 0; i < runs->before.series_index.count; i++)
        if (runs->outcomes[i].new_timeouts) return true;
    return false;
}

static bool report_changes(RunPair *runs, const char *const folders[2], Guard guard,
                           TableStyle style, Error *error) {
    FILE *out = style == TABLE_CSV ? stderr : stdout;
    const Likeness likeness = differences_print(folders[0], folders[1], out);
    runs->drift = drift_between(&runs->before, &runs->after, likeness);
    pair_up(runs);
    if (runs->before.series) print_cautions(runs, out);
    if (runs->paired) judge(runs, style);
    const bool is_guarded = guard.is_gated || isfinite(guard.tolerance);
    const bool fails_anyway =
        is_guarded && (has_new_timeouts(runs) || (guard.is_gated && runs->before.series));
    if (!runs->paired && !fails_anyway)
        return error_set(error, "the runs have no row in common: they need the same game, "
                                "engine name and positions or openings");
    return !is_guarded || pass_guard(runs, folders, guard, error);
}

bool changes_report(const char *before, const char *after, Guard guard, TableStyle style,
                    Error *error) {
    if (folder_has(before, STUDY_FILE) || folder_has(after, STUDY_FILE))
        return error_set(error, "a study holds several runs; name the folder of one of them");
    const Kind *kind = result_kind(before, error);
    if (!kind) return false;
    const Kind *other = result_kind(after, error);
    if (!other) return false;
    if (kind != other)
        return error_set(error, "%.200s is a run of %s, but %.200s one of %s", before,
                         kind->command->name, after, other->command->name);
    if (!kind->observe) return error_set(error, "%s runs cannot be compared", kind->command->name);
    RunPair runs = {0};
    const bool ok = kind->observe(before, &runs.before, error) &&
                    kind->observe(after, &runs.after, error) &&
                    report_changes(&runs, (const char *[]){before, after}, guard, style, error);
    observations_free(&runs.before);
    observations_free(&runs.after);
    free(runs.outcomes);
    return ok;
}
