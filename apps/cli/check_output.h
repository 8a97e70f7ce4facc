/* What `check` prints: a row for each thing that it tested, an account of each fault, and a
 * picture. */
#pragma once

#include "apps/classroom/check/result.h"
#include "apps/classroom/homework/feedback.h"
#include "harness/command/setup.h"
#include "harness/formats/table/table.h"

typedef struct {
    const char *kind, *name, *checked_for;
    const CheckResult *result;
    const char *engine_spec; /* NULL for a game or a program */
    const Setup *setup;      /* of an engine: the games that it was tried in */
    Feedback feedback;       /* only a submission's has a mark */
} Subject;

static inline bool subject_is_unmarked(const Subject *subject) {
    return subject->feedback.mark && mark_status(subject->feedback.mark) == STATUS_NOT_MARKED;
}

/* Gives the number that failed. With CSV the accounts go to standard error. */
int check_output_print(const Subject *subjects, int count, TableStyle style);

/* Draws the first failing tree as alpha-beta solves it, with both answers. `trees` is the game
 * `tree`. A picture that fails is only noted, so that the exit status stays the check's. */
void check_output_draw(const Subject *subjects, int count, const Variant *trees, Language language,
                       const char *path);
