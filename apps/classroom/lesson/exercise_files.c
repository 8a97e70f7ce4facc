/* The files of a set of exercises: a sheet and a key for each, and one table of the answers. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/exercise.h"
#include "apps/classroom/lesson/phrases.h"
#include "base/memory.h"
#include "harness/formats/table/schema.h"
#include "harness/os/console.h"
#include "harness/os/folder.h"
#include "harness/os/tool.h"

typedef struct {
    const ExerciseFiles *files;
    const char *tree;
    int number, digits;
    bool is_minimax;
    Trace task, minimax;
} Exercise;

static Phrase name_of(const Exercise *exercise, const char *kind, const char *extension) {
    return phrase("%s-%0*d.%s", kind, exercise->digits, exercise->number, extension);
}

static const char *root_of(const Exercise *exercise) {
    return exercise->task.nodes[0].is_max ? "MAX" : "MIN";
}

static void print_sides(const Exercise *exercise, FILE *out) {
    const Language language = exercise->files->language;
    const Trace *trace = &exercise->task;
    if (trace->is_written)
        fprintf(out, translate(language, "%s moves first."), root_of(exercise));
    else
        fprintf(out,
                translate(language, "%s is to move, and is MAX. Each end shows its score for MAX."),
                phrase_side(trace->position->variant->game, trace->max_mover, language));
}

static void print_task(const Exercise *exercise, FILE *out) {
    const Language language = exercise->files->language;
    fprintf(out, translate(language, "Exercise %d. "), exercise->number);
    print_sides(exercise, out);
    if (exercise->task.has_chance)
        fprintf(out, "\n%s",
                translate(
                    language,
                    "A chance node is worth the mean of its children, weighted by their chances."));
    if (exercise->task.has_chance && !exercise->is_minimax)
        fprintf(
            out, "\n%s\n%s", phrase_range(&exercise->task, language).text,
            translate(language,
                      "As in Star1, leave one as soon as its mean must fall outside its window."));
    if (exercise->is_minimax)
        fputs(translate(language,
                        "\nRun minimax from the leaves up, and write each node's value.\n\n"
                        "Value: ________    Best move: ________"),
              out);
    else
        fprintf(out,
                translate(language,
                          "\nRun alpha-beta from left to right, and cut when α %s β.\n"
                          "Write each node's value or bound, and cross out what is pruned.\n"
                          "Count one cut for each node that leaves out children.\n\n"
                          "Value: ________    Best move: ________    Cuts: ________"),
                exercise->task.cut_rule == CUT_STRICT ? ">" : "≥");
    fprintf(out, "\n\n%s ________________________________", translate(language, "Name:"));
}

static void print_key_heading(const Exercise *exercise, FILE *out) {
    fprintf(out, translate(exercise->files->language, "Exercise %d: answer key\n"),
            exercise->number);
}

static void print_solution(const Exercise *exercise, FILE *out) {
    print_key_heading(exercise, out);
    phrase_print_title(&exercise->task, exercise->files->language, out);
    fputc('\n', out);
    phrase_print_result(&exercise->task, exercise->files->language, out);
}

static bool draw(const Exercise *exercise, bool is_blank, Error *error) {
    const ExerciseFiles *files = exercise->files;
    Draft caption;
    FILE *out = draft_begin(&caption);
    if (is_blank)
        print_task(exercise, out);
    else
        print_solution(exercise, out);
    const Phrase name = name_of(exercise, is_blank ? "sheet" : "key", files->format);
    char *path = folder_path(files->folder, name.text);
    const DrawOptions options = {.language = files->language,
                                 .is_blank = is_blank,
                                 .is_on_a4 = strcmp(files->format, "pdf") == 0,
                                 .caption = draft_text(&caption)};
    const bool ok = draw_trace(&exercise->task, &options, path, error);
    free(path);
    draft_discard(&caption);
    return ok;
}

static bool write_traces(const Exercise *exercise, Error *error) {
    Draft draft;
    FILE *out = draft_begin(&draft);
    print_key_heading(exercise, out);
    fprintf(out, "%s\n\n", exercise->tree);
    trace_print(&exercise->task, exercise->files->language, out);
    if (!exercise->is_minimax) {
        fputc('\n', out);
        trace_print(&exercise->minimax, exercise->files->language, out);
    }
    return draft_save(&draft, exercise->files->folder, name_of(exercise, "key", "txt").text, error);
}

#define ANSWER_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, exercise, "its number")                                                        \
    COLUMN(TEXT, tree, "the tree, or the game's position")                                         \
    COLUMN(TEXT, root, "who moves there")                                                          \
    COLUMN(TEXT, value, "for MAX")                                                                 \
    COLUMN(TEXT, best_move, "as it is typed")                                                      \
    COLUMN(INTEGER, cuts, "that prune something")                                                  \
    COLUMN(INTEGER, pruned_leaves, "that are never scored")                                        \
    COLUMN(TEXT, best_move_name, "as the sheet shows it")
DECLARE_TABLE(AnswerRow, ANSWERS, "answers.csv", ANSWER_COLUMNS);

static void add_answers(const Exercise *exercise, Table *answers) {
    const Trace *trace = &exercise->task;
    const TraceNode *root = &trace->nodes[0];
    const Phrase value = phrase_score(trace, root->value, 0, LANGUAGE_ENGLISH);
    const MoveName move = position_name_move(trace->position, trace->result.move);
    const AnswerRow row = {.exercise = exercise->number,
                           .tree = exercise->tree,
                           .root = root_of(exercise),
                           .value = value.text,
                           .best_move = move.text,
                           .cuts = trace->cuts,
                           .pruned_leaves = trace->pruned_leaves,
                           .best_move_name = phrase_move(trace, &trace->nodes[root->best_child])};
    schema_write(&ANSWERS, &row, answers);
}

static Exercise exercise_at(const Exercises *exercises, int index, const ExerciseFiles *files) {
    return (Exercise){.files = files,
                      .tree = exercises->trees[index],
                      .number = index + 1,
                      .digits = exercises->count < 100 ? 2 : 3,
                      .is_minimax = exercises->plan.is_minimax};
}

static bool write_exercise(const Exercises *exercises, int index, const ExerciseFiles *files,
                           Table *answers, Error *error) {
    const ExercisePlan *plan = &exercises->plan;
    Exercise exercise = exercise_at(exercises, index, files);
    const Player *solver = plan->is_minimax ? &exercises->minimax : &exercises->alphabeta;
    Position position;
    bool ok = position_parse(&exercises->variant, exercise.tree, &position, NULL, error);
    ok = ok && trace_record(solver->entrant, &position, exercise_depth(plan), plan->cut_rule,
                            &exercise.task, error);
    if (ok && !plan->is_minimax)
        ok = trace_record(exercises->minimax.entrant, &position, exercise_depth(plan), CUT_EQUAL,
                          &exercise.minimax, error);
    ok = ok && draw(&exercise, true, error);
    ok = ok && draw(&exercise, false, error);
    ok = ok && write_traces(&exercise, error);
    if (ok) add_answers(&exercise, answers);
    trace_free(&exercise.task);
    trace_free(&exercise.minimax);
    position_close(&position);
    return ok;
}

/* Graphviz draws only single pages. */
static bool join(const Exercises *exercises, const ExerciseFiles *files, const char *kind,
                 Error *error) {
    const int count = exercises->count;
    Phrase *names = memory_zeroed((size_t)count + 1, sizeof *names);
    char **words = memory_zeroed((size_t)count + 3, sizeof *words);
    words[0] = "pdfunite";
    for (int i = 0; i < count; i++) {
        const Exercise exercise = exercise_at(exercises, i, files);
        names[i] = name_of(&exercise, kind, "pdf");
        words[i + 1] = names[i].text;
    }
    names[count] = phrase("%ss.pdf", kind); /* the joined file */
    words[count + 1] = names[count].text;

    const ToolPlace place = {.folder = files->folder, .input = -1, .output = STDERR_FILENO};
    int status = 0;
    const int failure = tool_run(words, place, &status);
    bool ok = true;
    if (failure == ENOENT)
        console_note("no %s, since pdfunite is missing (on Debian: apt install poppler-utils)",
                     names[count].text);
    else if (failure || status)
        ok = error_fail(error, "pdfunite could not write %s/%s", files->folder, names[count].text);
    free(names);
    free(words);
    return ok;
}

bool exercises_write(const Exercises *exercises, const ExerciseFiles *files, Error *error) {
    Draft draft;
    Table answers = schema_begin(&ANSWERS, draft_begin(&draft), TABLE_CSV);
    Progress progress = progress_begin("exercise", exercises->count, "sheets");
    bool ok = true;
    for (int i = 0; ok && i < exercises->count; i++) {
        ok = write_exercise(exercises, i, files, &answers, error);
        progress_advance(&progress);
    }
    progress_clear(&progress);
    table_end(&answers);
    if (!ok) {
        draft_discard(&draft);
        return false;
    }
    if (!draft_save(&draft, files->folder, ANSWERS.file, error)) return false;
    if (strcmp(files->format, "pdf") != 0) return true;
    return join(exercises, files, "sheet", error) && join(exercises, files, "key", error);
}
