/* Marks a student's engine, search(game, depth), in one game. It searches in the sandbox, and its
 * answers are judged outside, where its code cannot reach. */
#pragma once

#include "apps/classroom/check/reference.h"
#include "apps/classroom/homework/mark.h"

enum { EXAM_DEPTHS = 4 };

typedef struct {
    Position position;
    Question question;
    uint64_t pruned_nodes; /* alphabeta's */
} ExamQuestion;

/* The same questions for everyone. A zeroed Exam may be closed, and an open one must not be moved.
 */
typedef struct {
    const Variant *variant;
    Player minimax;
    ExamQuestion *questions[EXAM_DEPTHS]; /* by depth, from 1 */
    int counts[EXAM_DEPTHS];
    double seconds;       /* for all of one depth */
    char *folder;         /* what the sandbox is shown: the positions, and the game's own files */
    char *program, *game; /* as the sandbox names them */
} Exam;

/* It shows the sandbox what it needs, and tries that with an engine of its own. */
bool exam_open(Exam *exam, const Variant *variant, const CheckPlan *plan, Sandbox *sandbox,
               Error *error);
void exam_close(Exam *exam);

typedef struct {
    Status status;
    Pruning pruning;
    bool values_are_right; /* as far as it was asked */
    CheckResult result;    /* its problem, and the position that shows it, if there is one */
} EngineMark;

/* Free the mark's result. False if the marking cannot run. */
bool exam_mark(const Exam *exam, const Submission *submission, const Handins *handins,
               EngineMark *mark, Error *error);

/* The student's page. The caller frees it. */
char *engine_mark_page(const Exam *exam, const Submission *submission, const EngineMark *mark);
