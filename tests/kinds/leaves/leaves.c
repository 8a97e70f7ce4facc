/* A whole kind of experiment in one file: perft of each position. Only the tests have it. */
#include <stdlib.h>

#include "base/clock.h"
#include "harness/run/kind.h"

#define COUNT_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, "the game", .role = ROLE_KEY)                                               \
    COLUMN(INTEGER, sample, "the position's number", .role = ROLE_KEY)                             \
    COLUMN(TEXT, position, "the position", .role = ROLE_PLANNED)                                   \
    COLUMN(INTEGER, leaves, "at the depth")                                                        \
    COLUMN(REAL, seconds, "wall time", .role = ROLE_TIME, .presence = ADDED_LATER)
DECLARE_TABLE(Count, COUNTS, "counts.csv", COUNT_COLUMNS);

#define TOTAL_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, positions, "so far")                                                           \
    COLUMN(INTEGER, leaves, "of those positions")
DECLARE_TABLE(Total, TOTALS, "totals.csv", TOTAL_COLUMNS);

static const Flag FLAG_PLIES_DEEP = {"depth", 'd', "N", .help = "in plies", .fallback = "3"};

typedef struct {
    int64_t depth;
} CountPlan;

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    CountPlan *own = plan->own;
    if (!setup_games(&plan->setup, arguments, error) ||
        !plan_positions(plan, arguments, false, error))
        return false;
    plan->job_count = plan->setup.problems[0].count;
    return arguments_number(arguments, &FLAG_PLIES_DEEP, 1, MAX_DEPTH, &own->depth, error);
}

static bool count_leaves(Job *job, Error *error UNUSED) {
    const CountPlan *own = job->plan->own;
    const Position *position = &job->plan->setup.problems[0].items[job->number - 1].position;
    const Variant *variant = position->variant;
    const double start = clock_seconds();
    const uint64_t leaves =
        variant->game->perft(variant->rules, position_state(position), (int)own->depth);
    char *label = position_label(position);
    job_add(job, 0,
            &(Count){variant->label, job->number, label, (int64_t)leaves, clock_seconds() - start});
    free(label);
    return true;
}

typedef struct {
    Report *report;
    Sheet *sheet;
    Total total;
} Adder;

static bool add_count(void *context, const void *row, Error *error) {
    Adder *adder = context;
    const Count *count = row;
    adder->total = (Total){adder->total.positions + 1, adder->total.leaves + count->leaves};
    sheet_add(adder->sheet, &adder->total);
    return names_intern(&adder->report->games, NAME_OF_GAME, count->game, &(int){0}, error);
}

static bool summarise(Report *report, Error *error) {
    Adder adder = {report, .sheet = report_summary(report, &TOTALS)};
    if (!schema_read(&COUNTS, report->folder, add_count, &adder, error)) return false;
    Topic *topic = report_topic(report, "All positions");
    sheet_add(topic_table(topic, NULL, &TOTALS, 0), &adder.total);
    fprintf(topic->lead.out, "They have %lld leaves.", (long long)adder.total.leaves);
    Panel *panel = figure_add_panel(report_figure(report, "totals", "Leaves so far"), NULL);
    panel_add(panel, (Series){MARK_LINE_AND_POINTS, {TOTALS.file}, "positions", "leaves"});
    return true;
}

static const Command COMMAND = {
    .name = "leaves",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "count the leaves below positions",
    .description = "Runs perft on each position.",
    .example = "plymeter leaves connect4 --depth 4",
    .flags = (const Flag *const[]){WHERE_FLAGS, &FLAG_PLIES_DEEP, EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_leaves = {
    .command = &COMMAND,
    .unit = "positions",
    .tables = {{.schema = &COUNTS}},
    .plan_size = sizeof(CountPlan),
    .plan = make_plan,
    .run = count_leaves,
    .summarise = summarise,
    .method = "Every line is followed to the depth.",
};
