/* plymeter perft */
#include <stdlib.h>

#include "apps/cli/rows.h"
#include "base/clock.h"
#include "harness/command/setup.h"
#include "harness/os/console.h"

static const Flag FLAG_LENGTH = {
    "depth", 'd', "N", .help = "plies in a sequence (default: by game, or all of a file's)"};
static const Flag FLAG_DIVIDE = {"divide", .help = "one row for each first move"};

#define HEADER "game,position,depth,leaves,seconds"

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

    Progress progress = progress_begin("perft", perft->move_count, "first moves");
    for (int i = 0; i < perft->move_count; i++) {
        position_play(position, perft->moves[i]);
        const double start = clock_seconds();
        perft->leaves_after[i] = game->perft(rules, position_state(position), depth - 1);
        perft->seconds += clock_seconds() - start;
        perft->leaves += perft->leaves_after[i];
        position_undo(position);
        progress_advance(&progress);
    }
    progress_clear(&progress);
}

typedef struct {
    Table table;
    bool divides, is_checked;
    int wrong, unchecked;
} Output;

static void add_count(Output *output, const Position *position, int depth, uint64_t leaves) {
    char *label = position_label(position);
    table_text(&output->table, position->variant->label);
    table_text(&output->table, label);
    table_count(&output->table, (uint64_t)depth);
    table_count(&output->table, leaves);
    free(label);
}

static void add_rows(Output *output, const Position *position, int depth, const Perft *perft,
                     const PerftAnswer *answer) {
    for (int i = 0; output->divides && i < perft->move_count; i++) {
        add_count(output, position, depth, perft->leaves_after[i]);
        table_text(&output->table, "");
        table_text(&output->table, position_name_move(position, perft->moves[i]).text);
    }
    if (output->divides) return;

    add_count(output, position, depth, perft->leaves);
    table_seconds(&output->table, perft->seconds);
    if (!output->is_checked) return;
    table_integer_if(&output->table, answer, answer ? (int64_t)answer->leaves : 0);
    table_integer_if(&output->table, answer, answer && answer->leaves == perft->leaves);
}

/* `answer` is NULL if there is none. */
static void count(Output *output, Position *position, int depth, const PerftAnswer *answer) {
    Perft perft;
    perft_count(position, depth, &perft);
    output->wrong += answer && answer->leaves != perft.leaves;
    rows_begin();
    add_rows(output, position, depth, &perft, answer);
    rows_end();
}

/* `depth` is negative if the user gave none. */
static void count_problem(Output *output, Problem *problem, int depth) {
    const Answers *answers = &problem->answers;
    int counted = 0;
    for (int i = 0; i < answers->perft_count; i++) {
        if (depth >= 0 && answers->perfts[i].depth > depth) continue;
        count(output, &problem->position, answers->perfts[i].depth, &answers->perfts[i]);
        counted++;
    }
    if (!answers->perft_count)
        count(output, &problem->position,
              depth < 0 ? problem->position.variant->defaults.growth_depth : depth, NULL);
    else
        output->unchecked += !counted;
}

static bool count_all(const Arguments *arguments, Problems *problems, int depth, Error *error) {
    Output output = {.divides = arguments_value(arguments, &FLAG_DIVIDE)};
    for (int i = 0; i < problems->count; i++)
        output.is_checked |= problems->items[i].answers.perft_count > 0;
    output.table = rows_open(setup_style(arguments), output.divides      ? HEADER ",move"
                                                     : output.is_checked ? HEADER ",expected,ok"
                                                                         : HEADER);
    for (int i = 0; i < problems->count && !ferror(stdout); i++)
        count_problem(&output, &problems->items[i], depth);
    rows_close(&output.table);
    if (output.unchecked)
        console_note("%d of %d positions have no count within --depth %d, and were not checked",
                     output.unchecked, problems->count, depth);
    return !output.wrong || error_fail(error, "%d count%s from what was expected", output.wrong,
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
