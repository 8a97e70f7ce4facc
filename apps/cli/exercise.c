/* plymeter exercise */
#include <stdlib.h>

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/exercise.h"
#include "base/text.h"
#include "harness/command/setup.h"
#include "harness/model/range.h"
#include "harness/os/console.h"
#include "harness/os/folder.h"

static const Flag FLAG_BRANCHING = {"branching", 'b', "N", .help = "children of each node",
                                    .fallback = "2"};
static const Flag FLAG_LEVELS = {"depth", 'd', "N", .help = "plies down to the leaves",
                                 .fallback = "3"};
static const Flag FLAG_CUTS = {
    "cuts", 0, "N|A..B", .help = "cuts that prune something (default: 1 or more, if there can be)"};
static const Flag FLAG_VALUES = {"values", 0, "A..B", .help = "the leaves' whole values",
                                 .fallback = "-9..9"};
static const Flag FLAG_COUNT = {"count", 0, "N", .help = "different exercises", .fallback = "5"};
static const Flag FLAG_TASK = {"engine", 'e', "ENGINE",
                               .help = "the one to run by hand: alphabeta or minimax",
                               .fallback = "alphabeta"};
static const Flag FLAG_MIN = {"min", .help = "MIN moves at the root"};
static const Flag FLAG_CHANCE = {
    "chance", .help = "chance nodes between the plies; --depth is then 2 by default"};
static const Flag FLAG_FORMAT = {"format", 0, "FORMAT", .help = "pdf, svg, png or dot",
                                 .fallback = "pdf"};
static const Flag FLAG_FOLDER = {"out", 'o', "DIR",
                                 .help = "a new or empty folder (default: one under runs/)"};

/* Leaves `span` as it is if the flag has no value. */
static bool read_span(const Arguments *arguments, const Flag *flag, int min, int max, Span *span,
                      Error *error) {
    const char *text = arguments_value(arguments, flag);
    if (!text) return true;
    Range range;
    if (!range_read(flag->name, text, min, max, "2..4", &range, error)) return false;
    *span = (Span){.low = range.first, .high = range.last};
    return true;
}

static bool refuse_flags(const Arguments *arguments, const Flag *const *flags, const char *where,
                         Error *error) {
    for (; *flags; flags++)
        if (arguments_has(arguments, *flags))
            return error_set(error, "--%s does not go with %s", (*flags)->name, where);
    return true;
}

static bool read_task(const Arguments *arguments, ExercisePlan *plan, Error *error) {
    static const char *const TASKS[] = {"alphabeta", "minimax"};
    const char *name = arguments_value(arguments, &FLAG_TASK);
    const int task = text_find(name, TASKS, LENGTH(TASKS));
    if (task < 0)
        return error_set(error, "--engine must be alphabeta or minimax, not '%.40s'", name);
    plan->game = arguments_value(arguments, NULL);
    plan->min_starts = arguments_has(arguments, &FLAG_MIN);
    plan->has_chance = arguments_has(arguments, &FLAG_CHANCE);
    if (plan->has_chance && !arguments_has(arguments, &FLAG_LEVELS)) plan->depth = 2;
    plan->is_minimax = task;
    if (plan->is_minimax) {
        plan->cuts.low = 0;
        const Flag *const cut_flags[] = {&FLAG_CUTS, &FLAG_CUT, NULL};
        if (!refuse_flags(arguments, cut_flags, "minimax, which never cuts", error)) return false;
    }
    if (!plan->game) return true;
    const Flag *const tree_flags[] = {&FLAG_BRANCHING, &FLAG_VALUES, &FLAG_MIN, &FLAG_CHANCE, NULL};
    return refuse_flags(arguments, tree_flags, "a game's endings", error);
}

static bool read_plan(const Arguments *arguments, ExercisePlan *plan, Error *error) {
    int64_t branching = 0, depth = 0, seed = 0;
    if (!arguments_number(arguments, &FLAG_BRANCHING, 2, MAX_DRAWN_LEAVES, &branching, error))
        return false;
    if (!arguments_number(arguments, &FLAG_LEVELS, 1, MAX_DEPTH, &depth, error)) return false;
    if (!arguments_number(arguments, &FLAG_SEED, 0, INT64_MAX - 1, &seed, error)) return false;
    *plan = (ExercisePlan){.branching = (int)branching,
                           .depth = (int)depth,
                           .cuts = {.low = depth > 1 ? 1 : 0, .high = MAX_DRAWN_LEAVES},
                           .seed = (uint64_t)seed};
    if (!read_task(arguments, plan, error)) return false;
    if (!read_span(arguments, &FLAG_CUTS, 0, MAX_TRACE_NODES, &plan->cuts, error)) return false;
    if (!read_span(arguments, &FLAG_VALUES, -MAX_EXERCISE_LEAF, MAX_EXERCISE_LEAF, &plan->values,
                   error))
        return false;
    return cut_rule_parse(arguments_value(arguments, &FLAG_CUT), &plan->cut_rule, error);
}

static bool read_files(const Arguments *arguments, ExerciseFiles *files, Error *error) {
    const char *format = arguments_value(arguments, &FLAG_FORMAT);
    *files = (ExerciseFiles){.folder = arguments_value(arguments, &FLAG_FOLDER),
                             .format = draw_find_format(format)};
    if (!files->format)
        return error_set(error, "--format must be pdf, svg, png or dot, not '%.40s'", format);
    if (files->folder && !folder_check_new(files->folder, error)) return false;
    return language_parse(arguments_value(arguments, &FLAG_LANG), &files->language, error);
}

static bool save(const Exercises *exercises, ExerciseFiles files, Error *error) {
    char *dated = files.folder ? NULL : folder_create_dated("exercise", error);
    if (dated) files.folder = dated;
    const bool ok = files.folder && folder_create(files.folder, error) &&
                    exercises_write(exercises, &files, error);
    if (ok)
        console_note(
            "wrote %d exercise%s to %s: sheet*.%s to hand out, key* and answers.csv to keep",
            exercises->count, text_plural(exercises->count), files.folder, files.format);
    free(dated);
    return ok;
}

/* All the trees are found first, so that a refusal leaves nothing behind. */
static bool run(Arguments *arguments, Error *error) {
    ExercisePlan plan;
    ExerciseFiles files;
    int64_t count = 0;
    if (!read_plan(arguments, &plan, error)) return false;
    if (!read_files(arguments, &files, error)) return false;
    if (!arguments_number(arguments, &FLAG_COUNT, 1, MAX_EXERCISES, &count, error)) return false;
    Exercises exercises;
    bool ok = exercises_open(&plan, &exercises, error);
    Progress progress = progress_begin("exercise", count, "trees");
    while (ok && exercises.count < count) {
        ok = exercises_add(&exercises, error);
        progress_advance(&progress);
    }
    progress_clear(&progress);
    ok = ok && save(&exercises, files, error);
    exercises_close(&exercises);
    return ok;
}

const Command COMMAND_EXERCISE = {
    .name = "exercise",
    .operands = "[GAME]",
    .max_operands = 1,
    .summary = "make trees to solve by hand, with answer keys",
    .description =
        "Makes trees for alpha-beta by hand, each with a single best move. For each it writes a\n"
        "blank sheet, and a key as a drawing and as a trace; answers.csv lists them all.\n"
        "With a game, such as tictactoe, they are its endings, --depth plies before the end.",
    .example =
        "plymeter exercise --branching 3 --depth 3 --cuts 3..4 --count 2 --out runs/homework",
    .flags = (const Flag *const[]){&FLAG_TASK, &FLAG_BRANCHING, &FLAG_LEVELS, &FLAG_CUTS,
                                   &FLAG_VALUES, &FLAG_COUNT, &FLAG_MIN, &FLAG_CHANCE, &FLAG_CUT,
                                   &FLAG_LANG, &FLAG_FORMAT, &FLAG_SEED, &FLAG_FOLDER, NULL},
    .run = run,
};
