#include "apps/classroom/homework/submission.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "apps/classroom/homework/scripts.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/spec.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"

static bool apply_settings(Spec *spec, const char *function, Submission *submission, Error *error) {
    const char *own_function = spec_take(spec, "function");
    const char *name = spec_take(spec, "name");
    char *path = spec_take_path(spec, "file");
    if (!path) return error_set(error, "name it, as in python:file=my.py");
    if (own_function) function = own_function;
    *submission = (Submission){.name = name && *name ? memory_printf("%s", name) : path_stem(path),
                               .path = path_absolute(path),
                               .others = memory_printf("%s", ""),
                               .function = memory_printf("%s", function ? function : "")};
    /* There are no options, so this only refuses unknown keys. */
    int64_t no_options[MAX_OPTIONS];
    bool ok = spec_resolve(spec, NULL, (const char *const[]){"file", "function", "name", NULL},
                           no_options, error);
    if (ok && access(path, R_OK) != 0)
        ok = error_set(error, "cannot read %.300s: %s", path, strerror(errno));
    if (ok && path_is_folder(path))
        ok = error_set(error, "%.300s is a folder; give it as --submissions", path);
    free(path);
    return ok;
}

bool submission_parse(const char *text, const char *function, Submission *submission,
                      Error *error) {
    *submission = (Submission){0};
    Spec spec;
    if (!spec_split(text, &spec, error) || !apply_settings(&spec, function, submission, error))
        return error_prefix(error, "%s", SUBMISSION_NAME);
    return true;
}

void submission_close(Submission *submission) {
    free(submission->name);
    free(submission->path);
    free(submission->others);
    free(submission->function);
    *submission = (Submission){0};
}

static const char *text_in(const json_t *reply, const char *key) {
    const char *text = json_string_value(json_object_get(reply, key));
    return text ? text : "";
}

static int number_in(const json_t *reply, const char *key) {
    return (int)json_integer_value(json_object_get(reply, key));
}

static bool is_set(const json_t *reply, const char *key) {
    return json_is_true(json_object_get(reply, key));
}

/* The index in `words` of the key's text; 0 if it is missing or unknown. */
static int index_in(const json_t *reply, const char *key, const char *const *words, int count) {
    const int place = text_find(text_in(reply, key), words, count);
    return place < 0 ? 0 : place;
}

static void copy_line(const json_t *reply, const char *key, char *text, size_t size) {
    snprintf(text, size, "%s", text_in(reply, key));
    text_make_printable(text);
}

static Returned read_returned(const json_t *reply, const char *key) {
    Returned part = {.is_integer = json_is_integer(json_object_get(reply, key)),
                     .number = number_in(reply, key)};
    copy_line(reply, key, part.text, sizeof part.text);
    if (part.is_integer) snprintf(part.text, sizeof part.text, "%d", part.number);
    return part;
}

static void read_attempt(const json_t *reply, Attempt *attempt) {
    static const char *const FLAWS[] = {"", [FLAW_FILE] = "file", [FLAW_CRASH] = "crash"};
    static const char *const DOUBTS[] = {"",
                                         [DOUBT_FUNCTION] = "function",
                                         [DOUBT_PARAMETERS] = "parameters",
                                         [DOUBT_FORM] = "form",
                                         [DOUBT_RESULT] = "result",
                                         [DOUBT_DEPTH] = "depth",
                                         [DOUBT_MISSING] = "missing",
                                         [DOUBT_LOADING] = "loading"};
    static const char *const CUTS[] = {
        [CUTS_ALL] = "all", [CUTS_MISSED] = "missed", [CUTS_UNCOUNTED] = "uncounted"};
    attempt->flaw = (Flaw)index_in(reply, "fault", FLAWS, LENGTH(FLAWS));
    attempt->doubt = (Doubt)index_in(reply, "doubt", DOUBTS, LENGTH(DOUBTS));
    attempt->cuts = (Cuts)index_in(reply, "cuts", CUTS, LENGTH(CUTS));
    attempt->value = read_returned(reply, "value");
    attempt->move = read_returned(reply, "move");
    attempt->leaves_reached = number_in(reply, "reached");
    attempt->leaves_needed = number_in(reply, "enough");
    copy_line(reply, "detail", attempt->detail, sizeof attempt->detail);
    copy_line(reply, "call", attempt->call, sizeof attempt->call);
    copy_line(reply, "ordered", attempt->ordered, sizeof attempt->ordered);
    snprintf(attempt->setup, sizeof attempt->setup, "%s", text_in(reply, "setup"));
}

static Convention read_convention(const json_t *reply) {
    Convention convention = {.shape = {.branching = number_in(reply, "branching"),
                                       .is_level = is_set(reply, "is_level"),
                                       .depth = number_in(reply, "depth"),
                                       .is_even = is_set(reply, "is_even")},
                             .should_prune = is_set(reply, "should_prune"),
                             .is_substitute = is_set(reply, "is_substitute"),
                             .gives_value = is_set(reply, "gives_value"),
                             .gives_move = is_set(reply, "gives_move"),
                             .move_is_doubtful = is_set(reply, "move_is_doubtful"),
                             .has_rest = is_set(reply, "has_rest"),
                             .mentions_move = is_set(reply, "mentions_move"),
                             .is_as_run = is_set(reply, "is_as_run")};
    copy_line(reply, "function", convention.function, sizeof convention.function);
    copy_line(reply, "form", convention.form, sizeof convention.form);
    copy_line(reply, "move_function", convention.move_function, sizeof convention.move_function);
    return convention;
}

/* The next line that is JSON, or NULL if none came. Other lines are what Python said at its start.
 * Adds the wait to `interpreter->seconds`. */
static json_t *read_reply(Interpreter *interpreter) {
    Process *process = &interpreter->process;
    json_t *reply = NULL;
    while (!reply) {
        const char *line = process_read_line(process);
        if (!line) break;
        reply = json_loads(line, JSON_ALLOW_NUL, NULL);
    }
    const double seconds = clock_seconds() - process->began;
    interpreter->seconds += seconds - process_waited(process, seconds);
    return reply;
}

/* For when no reply came. That is a doubt and not FLAW_CRASH: each call has a process of its own,
 * so a search that crashes does not take the interpreter down. */
static bool explain_silence(Interpreter *interpreter, Attempt *attempt, Error *error) {
    Process *process = &interpreter->process;
    const bool is_late = process->trouble == PROCESS_LATE;
    process_stop(process);
    memset(attempt, 0, sizeof *attempt);
    attempt->doubt = is_late ? DOUBT_TIME : DOUBT_LOADING;
    snprintf(attempt->detail, sizeof attempt->detail, "%s",
             text_tail(text_trim(process->errors), 200));
    text_make_printable(attempt->detail);
    if (interrupt_is_raised()) return error_fail(error, "the check was interrupted");
    return true;
}

bool interpreter_start(Interpreter *interpreter, double timeout, Attempt *attempt, Error *error) {
    const Submission *submission = interpreter->submission;
    char *file = handins_private_path(interpreter->handins, submission->path);
    CommandLine marker = script_marker(file, submission->function, submission->needs_move);
    CommandLine command =
        handins_command(interpreter->handins, submission->path, (const char *const *)marker.words);
    interpreter->process.cancel = interrupt_flag();
    const bool has_started = process_start(command.words, NULL, &interpreter->process, error);
    command_line_free(&command);
    command_line_free(&marker);
    free(file);
    if (!has_started) return false;

    process_allow(&interpreter->process, timeout);
    json_t *reply = read_reply(interpreter);
    if (!reply) return explain_silence(interpreter, attempt, error);
    read_attempt(reply, attempt);
    interpreter->convention = read_convention(reply);
    json_decref(reply);
    return true;
}

bool interpreter_ask(Interpreter *interpreter, const char *tree, double timeout, Attempt *attempt,
                     Error *error) {
    Process *process = &interpreter->process;
    process_allow(process, timeout);
    process_printf(process, "%s\n", tree);
    /* The call is announced before it is made, so that one that never ends can be shown. */
    json_t *call = read_reply(interpreter);
    process_allow(process, timeout);
    json_t *reply = call ? read_reply(interpreter) : NULL;
    bool ok = true;
    if (reply) {
        json_object_update(reply, call);
        read_attempt(reply, attempt);
    } else {
        ok = explain_silence(interpreter, attempt, error);
    }
    const bool call_timed_out = call && attempt->doubt == DOUBT_TIME;
    if (call_timed_out) {
        read_attempt(call, attempt);
        attempt->flaw = FLAW_ENDLESS;
    }
    json_decref(call);
    json_decref(reply);
    return ok;
}

void interpreter_close(Interpreter *interpreter) {
    if (process_is_running(&interpreter->process)) process_stop(&interpreter->process);
}
