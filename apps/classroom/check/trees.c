#include "apps/classroom/check/trees.h"

#include <stdlib.h>

/* A tree is shrunk only to one with the same kind of fault. A timeout is too slow to shrink. */
typedef enum { FAULT_NONE, FAULT_WRONG_ANSWER, FAULT_CRASH, FAULT_TIMEOUT } FaultKind;

static FaultKind kind_of(const CheckResult *result) {
    if (!*result->problem) return FAULT_NONE;
    if (*result->given) return FAULT_WRONG_ANSWER;
    return result->end == CHECK_CRASHED ? FAULT_CRASH : FAULT_TIMEOUT;
}

typedef struct {
    const Variant *variant;
    TreeTest *test;
    void *context;
    CheckResult *result;
    Error *error;
    const TreeShape *shape;
    Player minimax;
    bool can_run;
} TreeCheck;

/* The report is kept from the run that failed, since a faulty program need not fail twice alike. */
static bool shows_fault(void *context, const SmallTree *tree) {
    TreeCheck *check = context;
    const FaultKind known = kind_of(check->result);
    if (!check->can_run || known == FAULT_TIMEOUT || !small_tree_fits(tree, check->shape))
        return false;
    char *literal = small_tree_literal(tree);
    Position position;
    CheckResult found = {.cases = check->result->cases};
    check->can_run = position_parse(check->variant, literal, &position, NULL, check->error);
    if (check->can_run) {
        const Question question = reference_ask(&check->minimax, &position, 0);
        check->can_run = check->test(check->context, &question, &found, check->error);
    }
    const FaultKind kind = kind_of(&found);
    const bool shows =
        kind != FAULT_NONE && (known == FAULT_NONE || kind == known || kind == FAULT_TIMEOUT);
    if (shows) {
        found.is_tree = true;
        check_locate(&found, &position);
        check_result_free(check->result);
        *check->result = found;
    } else {
        check_result_free(&found);
    }
    position_close(&position);
    free(literal);
    return shows;
}

bool trees_check(const Variant *variant, TreeTest *test, void *context, const CheckPlan *plan,
                 CheckResult *result, Error *error) {
    TreeCheck check = {.variant = variant,
                       .test = test,
                       .context = context,
                       .result = result,
                       .error = error,
                       .shape = &plan->shape};
    check.can_run = player_open_named("minimax", variant, &check.minimax, error);
    const int count = TREES_PER_SAMPLE * plan->samples;
    Random random = {plan->seed};
    for (int i = 0; check.can_run && i < count && !check_has_failed(result); i++) {
        SmallTree tree = small_tree_random(&random, &plan->shape, i, count);
        result->cases++;
        const bool is_right = !shows_fault(&check, &tree);
        if (plan->progress) progress_advance(plan->progress);
        if (is_right) continue;
        small_tree_shrink(&tree, shows_fault, &check);
        result->is_shrunk = check.can_run && kind_of(result) != FAULT_TIMEOUT;
    }
    player_close(&check.minimax);
    return check.can_run;
}
