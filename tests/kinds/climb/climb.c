/* A kind that steers, in one file: each batch of jobs is sent a number that comes of all the rows
 * of the batches before, as a tuner sends its values. Only the tests have it. */
#include "base/clock.h"
#include "harness/run/kind.h"

#define STEP_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, game, "the game", .role = ROLE_KEY)                                               \
    COLUMN(INTEGER, sample, "the position's number", .role = ROLE_KEY)                             \
    COLUMN(INTEGER, sent, "the leaves of all earlier batches")                                     \
    COLUMN(INTEGER, leaves, "at a depth that goes by that")                                        \
    COLUMN(REAL, seconds, "wall time", .role = ROLE_TIME, .presence = ADDED_LATER)
DECLARE_TABLE(Stride, STEPS, "climb.csv", STEP_COLUMNS);

#define HEIGHT_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, sample, "the position's number")                                               \
    COLUMN(INTEGER, sent, "what its job was sent")
DECLARE_TABLE(Height, HEIGHTS, "heights.csv", HEIGHT_COLUMNS);

enum { BATCH = 4 };

typedef struct {
    int64_t leaves, leaves_of_whole_batches;
} Climb;

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    if (!setup_games(&plan->setup, arguments, error) ||
        !plan_positions(plan, arguments, false, error))
        return false;
    plan->job_count = plan->setup.problems[0].count;
    return true;
}

static bool see(RunState *state, const void *row, Error *error UNUSED) {
    Climb *climb = state->own;
    climb->leaves += ((const Stride *)row)->leaves;
    if (state->job % BATCH == 0) climb->leaves_of_whole_batches = climb->leaves;
    return true;
}

static JobDecision decide(const RunState *state, long job, void *inputs) {
    if ((job - 1) / BATCH > state->job / BATCH) return JOB_NOT_YET;
    *(int64_t *)inputs = ((const Climb *)state->own)->leaves_of_whole_batches;
    return JOB_NEEDED;
}

static bool take_step(Job *job, Error *error UNUSED) {
    const int64_t sent = *(const int64_t *)job->inputs;
    const Position *position = &job->plan->setup.problems[0].items[job->number - 1].position;
    const Variant *variant = position->variant;
    const double start = clock_seconds();
    const uint64_t leaves =
        variant->game->perft(variant->rules, position_state(position), 5 + (int)(sent % 3));
    job_add(job, 0,
            &(Stride){variant->label, job->number, sent, (int64_t)leaves, clock_seconds() - start});
    return true;
}

static bool add_height(void *context, const void *row, Error *error) {
    Report *report = context;
    const Stride *step = row;
    sheet_add(&report->summaries[0], &(Height){step->sample, step->sent});
    return names_intern(&report->games, NAME_OF_GAME, step->game, &(int){0}, error);
}

static bool summarise(Report *report, Error *error) {
    report_summary(report, &HEIGHTS);
    if (!schema_read(&STEPS, report->folder, add_height, report, error)) return false;
    fputs("It climbed.", report_topic(report, "All positions")->lead.out);
    Panel *panel =
        figure_add_panel(report_figure(report, "heights", "What each job was sent"), NULL);
    panel_add(panel, (Series){MARK_LINE, {HEIGHTS.file}, "sample", "sent"});
    return true;
}

static const Command COMMAND = {
    .name = "climb",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "count leaves, to a depth that goes by the earlier counts",
    .description = "Runs perft on each position, in batches of four.",
    .example = "plymeter climb connect4",
    .flags = (const Flag *const[]){WHERE_FLAGS, EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_climb = {
    .command = &COMMAND,
    .unit = "positions",
    .tables = {{.schema = &STEPS}},
    .plan = make_plan,
    .run = take_step,
    .steering = {sizeof(Climb), see, decide, sizeof(int64_t)},
    .summarise = summarise,
    .method = "Each batch waits for the one before.",
};
