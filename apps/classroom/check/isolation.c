#include "apps/classroom/check/isolation.h"

#include <math.h>
#include <stdlib.h>

#include "apps/classroom/check/agreement.h"
#include "apps/classroom/check/conformance.h"
#include "apps/classroom/check/evaluation.h"
#include "apps/classroom/check/trees.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/rescue.h"
#include "harness/os/process.h"
#include "harness/run/workers/pool.h"
#include "harness/run/workers/worker.h"

/* Time beyond the timeout, in which an engine that watches the clock can report that it ran out. */
static const double GRACE_SECONDS = 1;

enum { PART_RESULT, PART_POSITION };

/* What a worker leaves in its scratchpad. */
typedef struct {
    CheckResult result;
    Limits limits;
    char position[1 << 16]; /* empty before the first step */
} Notes;

struct Isolation {
    const Variant *variant;
    CheckPlan plan;
    const Entrant *entrant; /* NULL for the game itself */
    bool tests_contract, is_on_trees;
    const Question *question; /* the only one to ask; or NULL */

    CheckResult *result;
    bool has_ended;
    bool has_returned;      /* in the worker: no mistake was raised */
    Scratchpad *scratchpad; /* in the worker */
    Player player;
};

/* For one step. Every wait for an external engine has a bound of its own. */
static double patience(const Isolation *isolation) {
    const bool is_external = isolation->entrant && isolation->entrant->protocol;
    return is_external ? INFINITY : isolation->plan.timeout + GRACE_SECONDS;
}

static void allow_one_step(const Isolation *isolation) {
    scratchpad_clear_deadline(isolation->scratchpad);
    scratchpad_set_deadline(isolation->scratchpad, clock_seconds() + patience(isolation));
}

void isolation_step(const CheckPlan *plan, const Position *position, Limits limits) {
    if (!plan->isolation) return;
    allow_one_step(plan->isolation);
    Draft history;
    position_print_history(position, draft_begin(&history));
    Notes *notes = (Notes *)plan->isolation->scratchpad->notes;
    snprintf(notes->position, sizeof notes->position, "%s", draft_text(&history));
    notes->limits = limits;
    draft_discard(&history);
}

static bool check_own_evaluation(const Isolation *isolation, CheckResult *result, Error *error) {
    Player minimax;
    const bool ok = player_open_named("minimax", isolation->variant, &minimax, error);
    if (ok) evaluation_check(&minimax, isolation->variant, &isolation->plan, result);
    player_close(&minimax);
    return ok;
}

static bool check_game(const Isolation *isolation, CheckResult *result, Error *error) {
    if (isolation->tests_contract) conformance_check(isolation->variant, &isolation->plan, result);
    const Variant *variant = isolation->variant;
    const bool is_own =
        isolation->tests_contract && variant->source && variant->game->scoring != SCORING_RAW;
    if (is_own && !check_has_failed(result) && !check_own_evaluation(isolation, result, error))
        return false;
    if (check_has_failed(result)) return true;
    return agreement_check(isolation->variant, NULL, &isolation->plan, result, error);
}

static bool test_here(void *context, const Question *question, CheckResult *result,
                      Error *error UNUSED) {
    Isolation *isolation = context;
    if (!isolation->question) player_forget(&isolation->player); /* the tree before */
    if (!agreement_test(question, &isolation->player, &isolation->plan, NULL, result))
        check_locate(result, question->position);
    return true;
}

static bool check_engine(Isolation *isolation, CheckResult *result, Error *error) {
    const Variant *variant = isolation->variant;
    bool ok = player_open(isolation->entrant, variant, &isolation->player, error);
    if (ok && isolation->entrant->evaluation.path)
        evaluation_check(&isolation->player, variant, &isolation->plan, result);
    if (ok && isolation->question)
        ok = test_here(isolation, isolation->question, result, error);
    else if (ok && isolation->is_on_trees)
        ok = trees_check(variant, test_here, isolation, &isolation->plan, result, error);
    else if (ok)
        ok = agreement_check(variant, &isolation->player, &isolation->plan, result, error);
    if (isolation->entrant->file) console_warn(player_warnings(&isolation->player));
    player_close(&isolation->player);
    return ok;
}

/* The result's `game` stays valid, since the variant was opened before the fork. */
static void pack(const CheckResult *result, JobParts *parts) {
    fwrite(result, sizeof *result, 1, parts->drafts[PART_RESULT].out);
    if (check_has_failed(result)) fputs(result->position, parts->drafts[PART_POSITION].out);
}

static bool unpack(void *context, JobOutput *output, Error *error UNUSED) {
    Isolation *isolation = context;
    CheckResult *result = isolation->result;
    memcpy(result, job_part(output, PART_RESULT), sizeof *result);
    if (check_has_failed(result))
        result->position = memory_printf("%.*s", (int)output->lengths[PART_POSITION],
                                         job_part(output, PART_POSITION));
    free(output);
    isolation->has_ended = true;
    return true;
}

static bool check_subject(void *context, Error *error) {
    Isolation *isolation = context;
    CheckResult *result = &((Notes *)isolation->scratchpad->notes)->result;
    const bool ok = isolation->entrant ? check_engine(isolation, result, error)
                                       : check_game(isolation, result, error);
    isolation->has_returned = true;
    return ok;
}

/* A script's exception is a fault like any other. */
static void take_mistake(const Isolation *isolation, Notes *notes, const Error *mistake) {
    CheckResult *result = &notes->result;
    check_fail(result, "%s", mistake->message);
    if (!result->cases) result->cases = 1;
    result->game = isolation->variant->label;
    result->position = memory_printf("%s", *notes->position ? notes->position : "start");
    result->limits = notes->limits;
}

static bool run(void *context, long job UNUSED, Scratchpad *scratchpad, JobParts *parts,
                Error *error) {
    Isolation *isolation = context;
    Notes *notes = (Notes *)scratchpad->notes;
    notes->result = *isolation->result;
    notes->position[0] = '\0';
    isolation->scratchpad = scratchpad;
    isolation->plan.isolation = isolation;
    allow_one_step(isolation);
    const bool ok = rescue_run(check_subject, isolation, error) || !isolation->has_returned;
    if (!isolation->has_returned) take_mistake(isolation, notes, error);
    scratchpad_clear_deadline(scratchpad);
    pack(&notes->result, parts);
    return ok;
}

/* An engine's debug prints would be lost with the worker's buffers. */
static void flush_output(void *context UNUSED) { fflush(stdout); }

/* Makes a result from the notes of a worker that crashed or, without a `wait_status`, hung. */
static void salvage(void *context, long job UNUSED, Scratchpad *scratchpad, const int *wait_status,
                    JobParts *parts) {
    const Isolation *isolation = context;
    Notes *notes = (Notes *)scratchpad->notes;
    const bool has_stepped = *notes->position;
    const char *when = has_stepped ? "" : " as it was starting";
    CheckResult result = {.cases = notes->result.cases ? notes->result.cases : 1,
                          .game = isolation->variant->label,
                          .position = has_stepped ? notes->position : "start",
                          .limits = notes->limits,
                          .end = wait_status ? CHECK_CRASHED : CHECK_HUNG};
    char end[100];
    if (wait_status)
        process_describe_end(*wait_status, end, sizeof end);
    else
        snprintf(end, sizeof end, "hung, and was stopped after %g s", patience(isolation));
    snprintf(result.problem, sizeof result.problem, "it %s%s", end, when);
    pack(&result, parts);
}

static bool run_apart(Isolation isolation, CheckResult *result, Error *error) {
    isolation.result = result;
    const Queue queue = {.context = &isolation, .collect = unpack, .count = 1};
    const Work work = {.context = &isolation,
                       .notes_size = sizeof(Notes),
                       .run = run,
                       .leave = flush_output,
                       .salvage = salvage};
    if (!pool_run(&queue, &work, 1, error)) return false;
    if (!isolation.has_ended) return error_fail(error, "the check was interrupted");
    return true;
}

bool isolation_check_game(const Variant *variant, bool tests_contract, const CheckPlan *plan,
                          CheckResult *result, Error *error) {
    const Isolation isolation = {
        .variant = variant, .plan = *plan, .tests_contract = tests_contract};
    return run_apart(isolation, result, error);
}

bool isolation_check_engine(const Entrant *entrant, const Variant *variant, const CheckPlan *plan,
                            CheckResult *result, Error *error) {
    const Isolation isolation = {.variant = variant, .plan = *plan, .entrant = entrant};
    return run_apart(isolation, result, error);
}

static bool test_apart(void *context, const Question *question, CheckResult *result, Error *error) {
    Isolation *isolation = context;
    isolation->question = question;
    return run_apart(*isolation, result, error);
}

/* Shrinking a crash takes a process for each tree, which is slow, so all trees are first tried in
 * one. If the crash does not recur without the trees before it, the first report stands. */
bool isolation_check_trees(const Entrant *entrant, const Variant *variant, const CheckPlan *plan,
                           CheckResult *result, Error *error) {
    Isolation isolation = {
        .variant = variant, .plan = *plan, .entrant = entrant, .is_on_trees = true};
    CheckResult again = {.cases = result->cases};
    if (!run_apart(isolation, result, error)) return false;
    if (result->end != CHECK_CRASHED) return true;

    const bool ok = trees_check(variant, test_apart, &isolation, plan, &again, error);
    if (check_has_failed(&again)) {
        check_result_free(result);
        *result = again;
    }
    return ok;
}
