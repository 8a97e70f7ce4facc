#include "apps/classroom/check/program.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "apps/classroom/check/trees.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/spec.h"
#include "harness/model/words.h"
#include "harness/os/interrupt.h"
#include "harness/os/process.h"

static bool apply_settings(Spec *spec, Program *program, Error *error) {
    const char *name = spec_take(spec, "name");
    program->label = name && *name ? memory_printf("%s", name) : spec_label(spec, PROGRAM_NAME);
    const char *command = spec_take(spec, "cmd");
    int64_t no_options[MAX_OPTIONS];
    if (!command) return error_set(error, "name it, as in program:cmd=\"python3 my.py\"");
    if (!spec_resolve(spec, NULL, (const char *const[]){"cmd", "name", NULL}, no_options, error))
        return false;
    program->command = words_split(command, error);
    if (!program->command) return error_prefix(error, "cmd");
    return true;
}

bool program_parse(const char *text, Program *program, Error *error) {
    *program = (Program){0};
    Spec spec;
    if (!spec_split(text, &spec, error) || !apply_settings(&spec, program, error))
        return error_prefix(error, "%s", PROGRAM_NAME);
    return true;
}

void program_close(Program *program) {
    words_free(program->command);
    free(program->label);
    *program = (Program){0};
}

typedef struct {
    bool has_answer;
    double value, move; /* a move such as None is NaN */
    char shown[100];    /* the answer in its own words */
} Reply;

static bool read_number(const char *word, double *number) {
    static const char *const NOTHINGS[] = {"none", "null", "nil", "undefined"};
    char *end;
    *number = strtod(word, &end);
    if (!*end) return true;
    *number = NAN;
    return text_find(word, NOTHINGS, LENGTH(NOTHINGS)) >= 0;
}

/* An answer is two numbers, bare or as a language prints a pair. Other lines are debug prints. */
static void take_if_answer(const char *line, size_t length, Reply *reply) {
    static const char BETWEEN[] = " \t\r,;()[]";
    char copy[80];
    char *rest;
    if (length >= sizeof copy) return;
    snprintf(copy, sizeof copy, "%.*s", (int)length, line);
    const char *first = strtok_r(copy, BETWEEN, &rest);
    const char *second = first ? strtok_r(NULL, BETWEEN, &rest) : NULL;
    if (!second) return;
    const char *third = strtok_r(NULL, BETWEEN, &rest);
    if (third) return;
    double value, move;
    if (!read_number(first, &value) || !read_number(second, &move)) return;
    *reply = (Reply){.has_answer = true, .value = value, .move = move};
    snprintf(reply->shown, sizeof reply->shown, "value %s, move %s", first, second);
}

/* A prompt, as from input("Tree? "), stands in front of the first line. */
static void take_line(const char *line, size_t length, bool is_first, Reply *reply) {
    size_t start = is_first ? length : 0;
    while (start && !strchr(":?>", line[start - 1]))
        start--;
    take_if_answer(line + start, length - start, reply);
}

static void converse(Process *process, const char *tree, Reply *reply) {
    if (!process_printf(process, "%s\n", tree)) return;
    close(process->child.input); /* so that reading to the end of the input works */
    process->child.input = -1;
    bool is_first = true;
    for (;;) {
        const char *line = process_read_line(process);
        if (!line) break;
        take_line(line, strlen(line), is_first, reply);
        is_first = false;
    }

    const char *unfinished = process->lines + process->next;
    const size_t length = process->end - process->next;
    take_line(unfinished, length, is_first, reply);
    if (length)
        snprintf(process->last_line, sizeof process->last_line, "%.*s", (int)length, unfinished);
}

/* False, with the problem, unless it answered and left. */
static bool has_ended_well(const Process *process, int status, const Reply *reply, double timeout,
                           CheckResult *result) {
    /* A program that is slow to leave after closing its output is killed by process_stop. */
    const bool was_stopped =
        reply->has_answer && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    char end[100];
    process_describe_end(status, end, sizeof end);
    if (process->trouble == PROCESS_LATE)
        return check_fail(result, "it was still running after %g s (--timeout allows more)",
                          timeout);
    if (process->trouble == PROCESS_FLOODED) return check_fail(result, "it prints without end");
    if (status && !was_stopped) return check_fail(result, "it %s", end);
    if (reply->has_answer) return true;
    if (*process->last_line)
        return check_fail(
            result,
            "its last line is '%s', but should be the value and the move alone, as in '5 0'",
            process->last_line);
    return check_fail(result, "it prints nothing, but should print the value and the move: '5 0'");
}

typedef struct {
    const Program *program;
    double timeout;
    Process process;
} Runner;

/* If there is no answer, `result` says why. False if the check cannot go on. */
static bool ask(Runner *runner, const char *tree, Reply *reply, CheckResult *result, Error *error) {
    Process *process = &runner->process;
    *reply = (Reply){0};
    if (!process_start(runner->program->command, NULL, process, error)) {
        error->kind = ERROR_INPUT;
        return error_prefix(error, "%s", runner->program->label);
    }
    process_allow(process, runner->timeout);
    converse(process, tree, reply);
    const int status = process_stop(process);
    if (interrupt_is_raised()) return error_fail(error, "the check was interrupted");
    reply->has_answer = has_ended_well(process, status, reply, runner->timeout, result);
    if (reply->has_answer) return true;
    text_make_printable(result->problem);
    snprintf(result->errors, sizeof result->errors, "%s", process->errors);
    result->end = process->trouble == PROCESS_ENDED ? CHECK_CRASHED : CHECK_HUNG;
    return true;
}

static bool is_whole(double number) { return number == rint(number) && fabs(number) < INT32_MAX; }

static bool test_program(void *runner, const Question *question, CheckResult *result,
                         Error *error) {
    char *tree = position_label(question->position);
    Reply reply;
    const bool ok = ask(runner, tree, &reply, result, error);
    free(tree);
    /* No tree is worth SCORE_INFINITE, so a value that is not whole is judged wrong. */
    const Score value = is_whole(reply.value) ? (Score)reply.value : SCORE_INFINITE;
    const Move move = is_whole(reply.move) ? (Move)reply.move : MOVE_NONE;
    const SearchResult answer = {.has_value = true, .value = value, .move = move};
    if (ok && reply.has_answer && !question_judge(question, ANSWER_VALUE, &answer, result))
        snprintf(result->given, sizeof result->given, "%s", reply.shown);
    return ok;
}

/* Two plain trees, worth 7 by move 0 and 8 by move 2, show a slip that spoils every answer. */
static const char *find_slip(Runner *runner) {
    Reply a, b;
    CheckResult ignored;
    Error error;
    if (!ask(runner, "[7,4,5,3]", &a, &ignored, &error)) return NULL;
    if (!ask(runner, "[4,5,8,3]", &b, &ignored, &error)) return NULL;
    if (!a.has_answer || !b.has_answer) return NULL;
    if (a.value == 7 && a.move == 1 && b.value == 8 && b.move == 3)
        return "it counts moves from 1, but the first child is move 0";
    if (a.value == 0 && a.move == 7 && b.value == 2 && b.move == 8)
        return "it prints the move first, but the value comes first";
    if (a.value == 3 && a.move == 3 && b.value == 3 && b.move == 3)
        return "it lets MIN move at the root, but the root is MAX's";
    if (strcmp(a.shown, b.shown) == 0 && a.value != 7 && a.value != 8)
        return "it gives one answer to different trees, as if it did not read the tree from its "
               "input";
    return NULL;
}

bool program_check(const Variant *variant, const Program *program, const CheckPlan *plan,
                   CheckResult *result, Error *error) {
    Runner runner = {
        .program = program, .timeout = plan->timeout, .process = {.cancel = interrupt_flag()}};
    if (!trees_check(variant, test_program, &runner, plan, result, error)) return false;
    const char *slip = *result->given ? find_slip(&runner) : NULL;
    if (slip) snprintf(result->problem, sizeof result->problem, "%s", slip);
    return true;
}
