#include "apps/classroom/homework/mark.h"

#include <math.h>
#include <stdlib.h>

#include "apps/classroom/check/trees.h"
#include "base/memory.h"

/* A call costs far less than starting a program, and a missed deep cut shows on few trees. */
enum { MORE_TREES = 5 };

typedef enum { JUDGE_ANSWERS, JUDGE_MOVES, JUDGE_CUTS } Aspect;

typedef struct {
    Interpreter interpreter;
    const Variant *trees;
    CheckPlan plan;
    Aspect aspect;
    Mark *mark;
    Attempt attempt;
    bool has_pruned, has_missed_cuts, is_uncounted;
} Marker;

static bool is_best_move(const Question *question, const Returned *move) {
    SearchResult answer = question->truth;
    answer.move = move->is_integer ? (Move)move->number : MOVE_NONE;
    return question_judge(question, ANSWER_VALUE, &answer, &(CheckResult){0});
}

static Flaw judge_answer(const Convention *convention, const Question *question,
                         const Attempt *attempt) {
    const Returned *value = &attempt->value;
    if (convention->gives_value && (!value->is_integer || value->number != question->truth.value))
        return FLAW_VALUE;
    const bool judges_move = convention->gives_move && !convention->move_is_doubtful;
    return judges_move && !is_best_move(question, &attempt->move) ? FLAW_MOVE : FLAW_NONE;
}

static Flaw judge(Marker *marker, const Question *question) {
    const Convention *convention = &marker->mark->convention;
    const Attempt *attempt = &marker->attempt;
    switch (marker->aspect) {
    case JUDGE_MOVES:
        if (!convention->gives_move) return FLAW_NO_MOVE;
        return is_best_move(question, &attempt->move) ? FLAW_NONE : FLAW_MOVE;
    case JUDGE_CUTS: return attempt->cuts == CUTS_MISSED ? FLAW_PRUNING : FLAW_NONE;
    case JUDGE_ANSWERS: break;
    }
    const uint64_t leaves = question->truth.counters.leaves;
    if (attempt->cuts == CUTS_UNCOUNTED && leaves > 1) marker->is_uncounted = true;
    if (attempt->cuts == CUTS_MISSED) marker->has_missed_cuts = true;
    if (attempt->cuts != CUTS_UNCOUNTED && (uint64_t)attempt->leaves_reached < leaves)
        marker->has_pruned = true;
    return judge_answer(convention, question, attempt);
}

/* Once time is up, a flaw that was found stands, and is shrunk no further. */
static bool ask(Marker *marker, const char *tree, Error *error) {
    Interpreter *interpreter = &marker->interpreter;
    if (interpreter->seconds < marker->mark->total_timeout &&
        process_is_running(&interpreter->process))
        return interpreter_ask(interpreter, tree, marker->plan.timeout, &marker->attempt, error);
    memset(&marker->attempt, 0, sizeof marker->attempt);
    marker->attempt.doubt = DOUBT_TIME;
    return true;
}

/* A tree is shrunk only to one with the same flaw, so the last that failed is the smallest. */
static bool test_tree(void *context, const Question *question, CheckResult *result, Error *error) {
    Marker *marker = context;
    Mark *mark = marker->mark;
    Attempt *attempt = &marker->attempt;
    char *tree = position_label(question->position);
    const bool ok = ask(marker, tree, error);
    if (ok && !attempt->flaw && !attempt->doubt) attempt->flaw = judge(marker, question);

    const bool is_first = mark_status(mark) == STATUS_RIGHT;
    const bool shows =
        is_first ? attempt->flaw || attempt->doubt : attempt->flaw == mark->attempt.flaw;
    if (ok && shows) {
        mark->attempt = *attempt;
        if (attempt->doubt) *mark->attempt.call = '\0';
        snprintf(mark->tree, sizeof mark->tree, "%s", attempt->doubt ? "" : tree);
        mark->value = question->truth.value;
        mark->move = (int)question->truth.move;
        mark->leaves = (int)question->truth.counters.leaves;
        const bool can_shrink = !attempt->doubt && attempt->flaw != FLAW_ENDLESS;
        result->end = can_shrink ? CHECK_CRASHED : CHECK_HUNG;
        check_fail(result, "it has a flaw");
    }
    free(tree);
    return ok;
}

static bool try_trees(Marker *marker, Aspect aspect, Error *error) {
    marker->aspect = aspect;
    CheckResult result = {0};
    const bool ok = trees_check(marker->trees, test_tree, marker, &marker->plan, &result, error);
    if (aspect == JUDGE_ANSWERS) marker->mark->trees = result.cases;
    marker->mark->is_shrunk = result.is_shrunk && marker->attempt.doubt != DOUBT_TIME;
    check_result_free(&result);
    return ok;
}

/* Judges the moves on a scratch Mark, since another flaw has settled the real one. */
static bool try_moves_aside(Marker *marker, Error *error) {
    Mark *mark = marker->mark;
    Mark *aside = memory_zeroed(1, sizeof *aside);
    aside->convention = mark->convention;
    aside->total_timeout = mark->total_timeout;
    marker->mark = aside;
    const bool ok = try_trees(marker, JUDGE_MOVES, error);
    mark->moves_are_right = mark_status(aside) == STATUS_RIGHT;
    marker->mark = mark;
    free(aside);
    return ok;
}

static Pruning pruning_of(const Marker *marker) {
    if (marker->has_missed_cuts) return marker->has_pruned ? PRUNES_SOME : PRUNES_NONE;
    return marker->is_uncounted ? PRUNES_UNKNOWN : PRUNES_ALL;
}

static bool require_move(Marker *marker, Error *error) {
    Mark *mark = marker->mark;
    const Convention *convention = &mark->convention;
    const bool may_have_one =
        *convention->move_function || convention->has_rest || convention->mentions_move;
    if (convention->gives_move || !may_have_one) return try_trees(marker, JUDGE_MOVES, error);
    mark->attempt.doubt = DOUBT_MOVE;
    return true;
}

/* The answers come first: what a wrong search prunes means nothing. */
static bool mark_search(Marker *marker, Error *error) {
    Mark *mark = marker->mark;
    const Convention *convention = &mark->convention;
    if (!try_trees(marker, JUDGE_ANSWERS, error)) return false;
    if (mark->attempt.flaw == FLAW_VALUE && convention->gives_move)
        return try_moves_aside(marker, error);
    if (mark_status(mark) != STATUS_RIGHT) return true;

    mark->answers_are_right = true;
    mark->moves_are_right = !convention->move_is_doubtful;
    mark->pruning = pruning_of(marker);
    if (convention->is_substitute) {
        mark->attempt.doubt = DOUBT_FUNCTION;
        return true;
    }
    const bool lacks_move = !convention->gives_move || convention->move_is_doubtful;
    if (marker->interpreter.submission->needs_move && lacks_move) {
        if (!require_move(marker, error)) return false;
    }
    if (mark_status(mark) != STATUS_RIGHT || !convention->should_prune || !marker->has_missed_cuts)
        return true;
    return try_trees(marker, JUDGE_CUTS, error);
}

/* A quick search needs about two seconds for the usual number of trees. */
static double total_timeout(const CheckPlan *plan) {
    enum { USUAL_SAMPLES = 20, LEAST_SECONDS = 30, TIMEOUTS = 6 };
    return fmax(LEAST_SECONDS, TIMEOUTS * plan->timeout) *
           fmax(1, (double)plan->samples / (double)USUAL_SAMPLES);
}

Mark *mark_submission(const Submission *submission, const Handins *handins, const Variant *trees,
                      const CheckPlan *plan, Error *error) {
    Mark *mark = memory_zeroed(1, sizeof *mark);
    mark->timeout = plan->timeout;
    mark->total_timeout = total_timeout(plan);
    if (!*submission->path) {
        mark->attempt.doubt = DOUBT_FUNCTION;
        return mark;
    }
    Marker *marker = memory_zeroed(1, sizeof *marker);
    marker->interpreter.submission = submission;
    marker->interpreter.handins = handins;
    marker->trees = trees;
    marker->mark = mark;
    bool ok = interpreter_start(&marker->interpreter, mark->total_timeout, &mark->attempt, error);
    mark->convention = marker->interpreter.convention;
    marker->plan = *plan;
    marker->plan.samples *= MORE_TREES;
    marker->plan.shape = mark->convention.shape;
    if (ok && mark_status(mark) == STATUS_RIGHT) ok = mark_search(marker, error);
    if (submission->is_tied && mark_status(mark) == STATUS_WRONG) mark->attempt.doubt = DOUBT_FILE;
    interpreter_close(&marker->interpreter);
    free(marker);
    if (ok) return mark;
    free(mark);
    return NULL;
}
