/* plymeter perft */
#include <math.h>
#include <stdlib.h>

#include "apps/cli/rows.h"
#include "base/clock.h"
#include "harness/command/setup.h"
#include "harness/model/dice.h"
#include "harness/os/console.h"

static const Flag FLAG_LENGTH = {
    "depth", 'd', "N", .help = "plies in a sequence (default: by game, or all of a file's)"};
static const Flag FLAG_DIVIDE = {"divide", .help = "one row for each first move"};

#define PERFT_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, "the game")                                                                 \
    COLUMN(TEXT, position, "where the sequences start")                                            \
    COLUMN(INTEGER, depth, "their plies")                                                          \
    COLUMN(INTEGER, leaves, "their number")                                                        \
    COLUMN(REAL, seconds, "to count them; empty with --divide", .role = ROLE_TIME)                 \
    COLUMN(TEXT, move, "with --divide, their first move or roll")                                  \
    COLUMN(INTEGER, expected, "the count that the file gives")                                     \
    COLUMN(INTEGER, ok, "1 if they agree")
DECLARE_TABLE(PerftRow, PERFTS, NULL, PERFT_COLUMNS);

typedef struct {
    uint64_t leaves;
    double seconds;
    int move_count;
    Move moves[MAX_MOVES];
    uint64_t leaves_after[MAX_MOVES]; /* each first move's share */
} Perft;

/* The sequences of exactly `depth` plies. */
static void perft_count(Position *position, int depth, Perft *perft) {
    const Game *game = position->variant->game;
    const Rules *rules = position->variant->rules;
    perft->move_count = depth ? game->moves(rules, position_state(position), perft->moves) : 0;
    perft->leaves = depth == 0;
    perft->seconds = 0;

    const int rest = position_awaits_roll(position) ? depth : depth - 1;
    Progress progress = progress_begin("perft", perft->move_count, "first moves");
    for (int i = 0; i < perft->move_count; i++) {
        position_play(position, perft->moves[i]);
        const double start = clock_seconds();
        perft->leaves_after[i] = game->perft(rules, position_state(position), rest);
        perft->seconds += clock_seconds() - start;
        perft->leaves += perft->leaves_after[i];
        position_undo(position);
        progress_advance(&progress);
    }
    progress_clear(&progress);
}

typedef struct {
    Table table;
    bool divides;
    int wrong, unchecked;
} Output;

static void add_rows(Output *output, const Position *position, int depth, const Perft *perft,
                     const PerftAnswer *answer) {
    char *label = position_label(position);
    PerftRow row = {.game = position->variant->label, .position = label, .depth = depth};
    if (output->divides) {
        row.seconds = NAN;
        for (int i = 0; i < perft->move_count; i++) {
            const MoveName move = position_name_move(position, perft->moves[i]);
            row.leaves = (int64_t)perft->leaves_after[i];
            row.move = move.text;
            schema_write(&PERFTS, &row, &output->table);
        }
    } else {
        row.leaves = (int64_t)perft->leaves;
        row.seconds = perft->seconds;
        row.expected = answer ? (int64_t)answer->leaves : UNKNOWN;
        row.ok = answer ? answer->leaves == perft->leaves : UNKNOWN;
        schema_write(&PERFTS, &row, &output->table);
    }
    free(label);
}

/* `answer` is NULL if there is none. */
static void count(Output *output, Position *position, int depth, const PerftAnswer *answer) {
    Perft perft;
    perft_count(position, depth, &perft);
    if (answer && answer->leaves != perft.leaves) output->wrong++;
    rows_begin();
    add_rows(output, position, depth, &perft, answer);
    rows_end();
}

/* `depth` is negative if the user gave none. */
static void count_problem(Output *output, Problem *problem, int depth) {
    const Answers *answers = &problem->answers;
    if (!answers->perft_count) {
        const int plies = depth < 0 ? problem->position.variant->defaults.growth_depth : depth;
        count(output, &problem->position, plies, NULL);
        return;
    }
    int counted = 0;
    for (int i = 0; i < answers->perft_count; i++) {
        if (depth >= 0 && answers->perfts[i].depth > depth) continue;
        count(output, &problem->position, answers->perfts[i].depth, &answers->perfts[i]);
        counted++;
    }
    if (!counted) output->unchecked++;
}

static bool count_all(const Arguments *arguments, Problems *problems, int depth, Error *error) {
    Output output = {.divides = arguments_value(arguments, &FLAG_DIVIDE)};
    bool has_answers = false;
    for (int i = 0; i < problems->count; i++)
        has_answers |= problems->items[i].answers.perft_count > 0;
    ColumnSet omitted = output.divides ? 0 : COLUMN_BIT(PerftRow, move);
    if (output.divides || !has_answers)
        omitted |= COLUMN_BIT(PerftRow, expected) | COLUMN_BIT(PerftRow, ok);
    output.table = rows_open(&PERFTS, omitted, setup_style(arguments));
    for (int i = 0; i < problems->count && !ferror(stdout); i++)
        count_problem(&output, &problems->items[i], depth);
    rows_close(&output.table);
    if (output.unchecked)
        console_note("%d of %d positions have no count within --depth %d, and were not checked",
                     output.unchecked, problems->count, depth);
    if (!output.wrong) return true;
    return error_fail(error, "%d count%s from what was expected", output.wrong,
                      output.wrong == 1 ? " differs" : "s differ");
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    int64_t depth = -1;
    const bool ok = setup_games(&setup, arguments, error) &&
                    arguments_number(arguments, &FLAG_LENGTH, 0, MAX_DEPTH, &depth, error) &&
                    setup_problems(&setup, arguments, error) &&
                    count_all(arguments, &setup.problems[0], (int)depth, error);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_PERFT = {
    .name = "perft",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "count move sequences, to check a game's rules",
    .description = "Counts the move sequences of exactly --depth plies. Where a file gives counts "
                   "(;D1 20 ;D2 400),\n"
                   "it checks each of them up to --depth, and fails if one differs.",
    .example = "plymeter perft othello --depth 9",
    .flags =
        (const Flag *const[]){WHERE_FLAGS, &FLAG_LENGTH, &FLAG_DIVIDE, &FLAG_SEED, &FLAG_CSV, NULL},
    .run = run,
};
