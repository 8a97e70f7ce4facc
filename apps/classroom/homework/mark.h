/* Marks one submission: its answers against minimax's, and its pruning against alpha-beta's. */
#pragma once

#include "apps/classroom/check/result.h"
#include "apps/classroom/homework/submission.h"

typedef enum { STATUS_RIGHT, STATUS_WRONG, STATUS_NOT_MARKED } Status;
typedef enum { PRUNES_UNKNOWN, PRUNES_NONE, PRUNES_SOME, PRUNES_ALL } Pruning;

/* Too large for the stack. */
typedef struct {
    Convention convention;
    long trees;
    double timeout, total_timeout;
    bool answers_are_right; /* its values, and its moves unless they are doubtful */
    bool moves_are_right;
    Pruning pruning; /* unknown unless the answers are right, and its leaves could be counted */

    /* The rest is of the smallest tree that shows the flaw, if there is one. */
    Attempt attempt;
    char tree[TREE_TEXT_BYTES];
    bool is_shrunk;
    int value, move, leaves; /* minimax's */
} Mark;

static inline Status mark_status(const Mark *mark) {
    if (mark->attempt.doubt) return STATUS_NOT_MARKED;
    return mark->attempt.flaw ? STATUS_WRONG : STATUS_RIGHT;
}

/* `trees` is the game `tree`. The caller frees the mark. NULL if the check cannot run. */
Mark *mark_submission(const Submission *submission, const Handins *handins, const Variant *trees,
                      const CheckPlan *plan, Error *error);
