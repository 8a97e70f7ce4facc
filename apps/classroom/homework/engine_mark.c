#include "apps/classroom/homework/engine_mark.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/html.h"
#include "harness/formats/table/schema.h"
#include "harness/model/words.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/process.h"
#include "harness/own/own.h"
#include "harness/report/page.h"

/* Of those that `plymeter search` prints. */
#define ANSWER_COLUMNS(COLUMN)                                                                     \
    COLUMN(REAL, value, "for the mover", .presence = MAY_BE_EMPTY, .is_as_given = true)            \
    COLUMN(TEXT, best_move, "the move that it chose")                                              \
    COLUMN(INTEGER, nodes, "that it searched")
DECLARE_TABLE(AnswerRow, ANSWERS, "answers.csv", ANSWER_COLUMNS);

typedef struct {
    const Exam *exam;
    EngineMark *mark;
    int depth, answered;
    bool scores_ends_itself;
    uint64_t nodes, pruned_nodes, all_nodes; /* its own, alphabeta's and minimax's */
} Marking;

static SearchResult answer_of(const AnswerRow *row, const ExamQuestion *own) {
    SearchResult answer = {
        .has_value = !isnan(row->value), .number = row->value, .move = MOVE_NONE};
    if (answer.has_value) answer.value = score_clamp(llround(fmax(-1e18, fmin(row->value, 1e18))));
    if (!position_parse_move(&own->position, row->best_move, &answer.move, &(Error){0}))
        answer.move = MOVE_NONE;
    return answer;
}

/* A win may be worth 1e9 to it, or infinity, which is printed as no value. */
static bool is_own_score_of_end(double value, const SearchResult *truth) {
    if (!score_is_decided(truth->value) || value == result_number(truth)) return false;
    if (isnan(value)) return true;
    const bool is_one_of_ours = fabs(value) >= SCORE_DECIDED && fabs(value) < SCORE_WIN;
    return value * truth->value > 0 && !is_one_of_ours;
}

static bool judge_row(void *context, const void *read, Error *error) {
    Marking *marking = context;
    const AnswerRow *row = read;
    EngineMark *mark = marking->mark;
    if (marking->answered == marking->exam->counts[marking->depth - 1])
        return error_set(error, "there are more answers than questions");
    const ExamQuestion *own = &marking->exam->questions[marking->depth - 1][marking->answered++];
    if (mark->status != STATUS_RIGHT) return true;
    const SearchResult answer = answer_of(row, own);
    mark->result.cases++;
    marking->nodes += (uint64_t)row->nodes;
    marking->pruned_nodes += own->pruned_nodes;
    marking->all_nodes += counters_nodes(&own->question.truth.counters);
    if (is_own_score_of_end(row->value, &own->question.truth)) {
        marking->scores_ends_itself = true;
        return true;
    }
    if (question_judge(&own->question, ANSWER_VALUE, &answer, &mark->result)) return true;
    mark->status = STATUS_WRONG;
    mark->values_are_right = answer.has_value && row->value == result_number(&own->question.truth);
    mark->result.limits.depth = marking->depth;
    check_locate(&mark->result, &own->position);
    return true;
}

/* Its own mistakes are wrong. A file that plymeter cannot call, or that lacks a package, may be
 * right. */
static void take_failure(EngineMark *mark, Process *process, int status) {
    static const char *const DOUBTS[] = {"defines no function search", "it is called as search",
                                         "ModuleNotFoundError"};
    const char *message = strstr(process->errors, "plymeter: ");
    while (message && strstr(message + 1, "plymeter: "))
        message = strstr(message + 1, "plymeter: ");
    mark->status = message ? STATUS_WRONG : STATUS_NOT_MARKED;
    if (message)
        check_fail(&mark->result, "%s", message + strlen("plymeter: "));
    else
        process_describe_end(status, mark->result.problem, sizeof mark->result.problem);
    text_make_printable(mark->result.problem);
    text_trim(mark->result.problem);
    for (int i = 0; i < LENGTH(DOUBTS); i++)
        if (strstr(mark->result.problem, DOUBTS[i])) mark->status = STATUS_NOT_MARKED;
}

static void give_up(EngineMark *mark, const char *why) {
    mark->status = STATUS_NOT_MARKED;
    check_fail(&mark->result, "%s", why);
}

/* False if the search cannot be started. */
static bool collect_answers(const Marking *marking, const Submission *submission,
                            const Handins *handins, Draft *answers, Error *error) {
    const Exam *exam = marking->exam;
    char *file = handins_private_path(handins, submission->path);
    char *positions = folder_path(exam->folder, phrase("%d.txt", marking->depth).text);
    const Phrase depth = phrase("%d", marking->depth);
    /* Under a plain name, whatever the student has called it. */
    static const char SCRIPT[] =
        "case $1 in *[!A-Za-z0-9_./]*) cp -- \"$1\" handed_in.py; set -- handed_in.py \"$@\";; "
        "*) set -- \"${1#./}\" \"$@\";; esac; "
        "exec \"$3\" search \"$4\" --positions \"$5\" --depth \"$6\" --csv -e \"$1\"";
    const char *const words[] = {"sh",          "-c",       SCRIPT,    "sh",       file,
                                 exam->program, exam->game, positions, depth.text, NULL};
    CommandLine command = handins_command(handins, submission->path, words);
    Process *process = memory_zeroed(1, sizeof *process);
    const bool ok = process_start(command.words, NULL, process, error);
    if (ok) {
        process_allow(process, exam->seconds);
        for (const char *line; (line = process_read_line(process));)
            fprintf(answers->out, "%s\n", line);
        const bool is_late = process->trouble == PROCESS_LATE;
        const int status = process_stop(process);
        if (is_late)
            give_up(marking->mark,
                    phrase("its searches to depth %d took over %g s", marking->depth, exam->seconds)
                        .text);
        else if (status != 0)
            take_failure(marking->mark, process, status);
    }
    free(process);
    command_line_free(&command);
    free(positions);
    free(file);
    return ok;
}

static bool mark_depth(Marking *marking, const Submission *submission, const Handins *handins,
                       const char *scratch, Error *error) {
    Draft answers;
    draft_begin(&answers);
    const bool has_run = collect_answers(marking, submission, handins, &answers, error);
    if (!draft_save(&answers, scratch, ANSWERS.file, error) || !has_run) return false;
    if (marking->mark->status != STATUS_RIGHT) return true;
    marking->answered = 0;
    const bool is_read = schema_read(&ANSWERS, scratch, judge_row, marking, &(Error){0});
    if (!is_read || marking->answered != marking->exam->counts[marking->depth - 1])
        give_up(marking->mark, "it disturbs the output of its search");
    return true;
}

static bool mentions_evaluate(const char *path) {
    char *text = file_read(path, MAX_SOURCE_BYTES, &(size_t){0}, &(Error){0});
    const bool is_mentioned = text && strstr(text, ".evaluate");
    free(text);
    return is_mentioned;
}

static Pruning pruning_of(const Marking *marking) {
    if (marking->pruned_nodes == marking->all_nodes) return PRUNES_UNKNOWN;
    if (marking->nodes <= marking->pruned_nodes) return PRUNES_ALL;
    return marking->nodes < marking->all_nodes ? PRUNES_SOME : PRUNES_NONE;
}

bool exam_mark(const Exam *exam, const Submission *submission, const Handins *handins,
               EngineMark *mark, Error *error) {
    *mark = (EngineMark){.status = STATUS_RIGHT, .values_are_right = true};
    if (!path_is_python(submission->path)) give_up(mark, "an engine must be a .py file");
    char *scratch = folder_create_scratch(error);
    if (!scratch) return false;
    Marking marking = {.exam = exam, .mark = mark};
    bool ok = true;
    for (marking.depth = 1; ok && mark->status == STATUS_RIGHT && marking.depth <= EXAM_DEPTHS;
         marking.depth++)
        if (exam->counts[marking.depth - 1])
            ok = mark_depth(&marking, submission, handins, scratch, error);
    folder_remove_scratch(scratch);
    if (mark->status == STATUS_RIGHT && marking.scores_ends_itself)
        give_up(mark, "its wins and losses do not have the values that game.evaluate() gives them; "
                      "in all other positions it is right");
    if (mark->status == STATUS_RIGHT) mark->pruning = pruning_of(&marking);
    if (mark->status == STATUS_WRONG && !mark->values_are_right &&
        !mentions_evaluate(submission->path))
        give_up(
            mark,
            "it does not call game.evaluate(), so its values cannot be compared with minimax's");
    return ok;
}

static void write_example(const Exam *exam, const Submission *submission, const CheckResult *result,
                          FILE *out) {
    html_element(out, "p", "At depth %d it gives %s, and minimax gives %s. To see it again:",
                 result->limits.depth, result->given, result->expected);
    Draft command;
    fputs("plymeter search ", draft_begin(&command));
    char *game = own_variant_text(exam->variant);
    words_print_quoted(exam->variant->source ? basename(game) : game, command.out);
    fputs(" --position ", command.out);
    words_print_quoted(result->position, command.out);
    fprintf(command.out, " --depth %d -e minimax -e ", result->limits.depth);
    words_print_quoted(basename(submission->path), command.out);
    html_element(out, "pre", "%s", draft_text(&command));
    draft_discard(&command);
    free(game);
}

char *engine_mark_page(const Exam *exam, const Submission *submission, const EngineMark *mark) {
    static const char *const PRUNING_REMARKS[] = {
        [PRUNES_UNKNOWN] = "",
        [PRUNES_NONE] = " It visits at least as many nodes as minimax.",
        [PRUNES_SOME] = " It visits fewer nodes than minimax, but more than alpha-beta.",
        [PRUNES_ALL] = " It visits no more nodes than alpha-beta."};
    Page page;
    page_begin(&page, LANGUAGE_ENGLISH);
    const CheckResult *result = &mark->result;
    if (mark->status == STATUS_RIGHT)
        html_element(
            page.out, "p",
            "Right: it gives minimax's value and a best move in all %ld positions of %s.%s",
            result->cases, exam->variant->label, PRUNING_REMARKS[mark->pruning]);
    else
        html_element(page.out, "p", "%s: %s.",
                     mark->status == STATUS_WRONG ? "Wrong" : "Not marked", result->problem);
    if (*result->given) write_example(exam, submission, result, page.out);
    return page_finish(&page, submission->name);
}
