#include "apps/classroom/homework/comments.h"

#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/os/folder.h"

static char *describe_missing_function(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const char *wanted = feedback->submission->function;
    const char *found = mark->attempt.detail;
    if (!*feedback->submission->path)
        return memory_printf(
            translate(feedback->language, "it holds no search in a .py or .ipynb file"));
    if (mark->convention.is_substitute)
        return memory_printf(translate(feedback->language,
                                       "it has no function called %s; its %s gives right answers"),
                             wanted, mark->convention.function);
    if (!*found) return memory_printf(translate(feedback->language, "it defines no function"));
    return memory_printf(
        translate(feedback->language, "it has no function called %s, only %s"),
        *wanted ? wanted : translate(feedback->language, "alphabeta, minimax or best_move"), found);
}

static char *describe_doubt(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const char *detail = mark->attempt.detail;
    const char *function = mark->convention.function;
    const char *colon = *detail ? translate(feedback->language, ": ") : "";
    switch (mark->attempt.doubt) {
    case DOUBT_FUNCTION: return describe_missing_function(feedback);
    case DOUBT_PARAMETERS:
        return memory_printf(
            translate(
                feedback->language,
                "the parameters of %s are not clear: expected position or node, and any of is_max, "
                "alpha, beta and depth, in any order"),
            detail);
    case DOUBT_FORM:
        return memory_printf(
            translate(feedback->language, "the form of tree that %s takes is not clear%s%s"),
            function, *detail ? translate(feedback->language, "; one try gave: ") : "", detail);
    case DOUBT_RESULT:
        return memory_printf(translate(feedback->language,
                                       "%s returns nothing that can be read as a value or a move"),
                             function);
    case DOUBT_DEPTH:
        return memory_printf(
            translate(feedback->language, "%s stops at a depth of its own, above the leaves"),
            function);
    case DOUBT_MISSING:
        return memory_printf(
            translate(feedback->language, "it needs something that is missing here: %s"), detail);
    case DOUBT_TIME:
        return memory_printf(
            translate(feedback->language, "it is too slow: its %g s were up after %ld trees"),
            mark->total_timeout, mark->trees);
    case DOUBT_FILE: {
        char *file = path_stem(feedback->submission->path);
        char *text =
            memory_printf(translate(feedback->language,
                                    "%s is wrong, but another file may be the one that counts"),
                          file);
        free(file);
        return text;
    }
    case DOUBT_MOVE:
        if (*mark->convention.move_function)
            return memory_printf(translate(feedback->language,
                                           "%s gives the right value, but the move is left to %s"),
                                 function, mark->convention.move_function);
        return memory_printf(
            translate(feedback->language,
                      "%s gives the right value, but no move could be read beside it"),
            function);
    default:
        return memory_printf(
            translate(feedback->language, "Python stopped while the file was loaded%s%s"), colon,
            detail);
    }
}

char *comment_problem(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const Attempt *attempt = &mark->attempt;
    if (attempt->doubt) return describe_doubt(feedback);
    switch (attempt->flaw) {
    case FLAW_NONE: break;
    case FLAW_FILE:
        return memory_printf(translate(feedback->language, "Python cannot read it: %s"),
                             attempt->detail);
    case FLAW_CRASH:
        return memory_printf(translate(feedback->language, "it crashes: %s"), attempt->detail);
    case FLAW_ENDLESS:
        return memory_printf(
            translate(feedback->language, "it was still running after %g s, as in an endless loop"),
            mark->timeout);
    case FLAW_VALUE:
        return memory_printf(
            translate(feedback->language, "the value is wrong: it returns %s instead of %d"),
            attempt->value.text, mark->value);
    case FLAW_MOVE:
        return memory_printf(
            translate(feedback->language,
                      "the move is wrong: it returns %s, but the best is move %d, counted from 0"),
            attempt->move.text, mark->move);
    case FLAW_NO_MOVE:
        return memory_printf(
            translate(feedback->language, "the value is right, but it returns no move"));
    case FLAW_PRUNING:
        return memory_printf(
            translate(
                feedback->language,
                "right answers, but %s; it reaches %d of %d leaves where alpha-beta needs %d"),
            mark->pruning == PRUNES_NONE ? translate(feedback->language, "it never prunes")
                                         : translate(feedback->language, "it misses cuts"),
            attempt->leaves_reached, mark->leaves, attempt->leaves_needed);
    }
    return memory_printf("%s", "");
}

/* Writes a separator after any earlier remark, and returns `out`. */
static FILE *next(const Feedback *feedback, FILE *out) {
    if (ftell(out)) fputs(translate(feedback->language, "; "), out);
    return out;
}

static void remark_on_shape(const Feedback *feedback, FILE *out) {
    const TreeShape *shape = &feedback->mark->convention.shape;
    if (!shape->branching && !shape->is_level) return;
    fputs(translate(feedback->language, "judged only on "), next(feedback, out));
    if (shape->branching == 2)
        fputs(shape->is_level ? translate(feedback->language, "complete binary trees")
                              : translate(feedback->language, "binary trees"),
              out);
    else if (shape->branching)
        fprintf(out, translate(feedback->language, "complete trees with %d children a node"),
                shape->branching);
    else
        fputs(translate(feedback->language, "level trees"), out);
    if (shape->depth) fprintf(out, translate(feedback->language, " of depth %d"), shape->depth);
    if (shape->is_even) fputs(translate(feedback->language, " of even depth"), out);
}

static void remark_on_answer(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const Convention *convention = &mark->convention;
    if (!convention->gives_value)
        fputs(translate(feedback->language, "it gives no value to judge"), next(feedback, out));
    if (convention->move_is_doubtful && mark->attempt.flaw != FLAW_MOVE)
        fputs(translate(feedback->language, "what it returns beside the value is no best move"),
              next(feedback, out));
    if (convention->has_rest)
        fputs(translate(feedback->language, "what it returns beside the value was not judged"),
              next(feedback, out));
    else if (!convention->gives_move && !feedback->submission->needs_move)
        fputs(translate(feedback->language, "it gives no move to judge"), next(feedback, out));
    if (convention->should_prune && mark->pruning == PRUNES_UNKNOWN)
        fputs(translate(feedback->language, "its pruning could not be counted, and was not judged"),
              next(feedback, out));
}

char *comment_remarks(const Feedback *feedback) {
    Draft remarks;
    FILE *out = draft_begin(&remarks);
    if (feedback->mark->answers_are_right) {
        remark_on_shape(feedback, out);
        remark_on_answer(feedback, out);
    }
    if (*feedback->submission->others)
        fprintf(next(feedback, out), translate(feedback->language, "%s was not judged"),
                feedback->submission->others);
    return draft_take(&remarks);
}

static void print_praise(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const Convention *convention = &mark->convention;
    const char *gift = translate(feedback->language, "the right value and a best move");
    if (!convention->gives_value) gift = translate(feedback->language, "a best move");
    if (!convention->gives_move || convention->move_is_doubtful)
        gift = translate(feedback->language, "the right value");
    fprintf(out, translate(feedback->language, "%s gives %s on all %ld trees."),
            convention->function, gift, mark->trees);
    if (mark->pruning == PRUNES_ALL)
        fputs(translate(feedback->language, " It makes alpha-beta's cuts."), out);
    if (mark->pruning == PRUNES_SOME)
        fputs(translate(feedback->language, " It makes some of alpha-beta's cuts."), out);
    if (mark->pruning == PRUNES_NONE)
        fputs(translate(feedback->language, " Like minimax, it reaches every leaf."), out);
}

void comment_print(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const char *function = mark->convention.function;
    char *problem = comment_problem(feedback);
    char *remarks = comment_remarks(feedback);
    switch (mark_status(mark)) {
    case STATUS_RIGHT: print_praise(feedback, out); break;
    case STATUS_WRONG:
        fprintf(out, translate(feedback->language, "%s fails — %s."),
                *function ? function : translate(feedback->language, "The file"), problem);
        break;
    case STATUS_NOT_MARKED:
        fprintf(
            out,
            translate(feedback->language, "Not marked — %s. This does not say that it is wrong."),
            problem);
        break;
    }
    if (*remarks) fprintf(out, translate(feedback->language, " Note: %s."), remarks);
    free(problem);
    free(remarks);
}
