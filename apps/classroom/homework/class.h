/* Marks a folder of submissions, on all cores. */
#pragma once

#include "apps/classroom/homework/feedback.h"
#include "harness/formats/table/table.h"

typedef struct {
    const char *folder;
    const char *function; /* or NULL */
    const char *out;      /* for marks.csv and the pages; or NULL */
    bool needs_move, is_trusted;
    Language language;
    TableStyle style;
    const Variant *trees;
    CheckPlan plan;
    const Variant *game; /* if they are engines for it; NULL if they search trees */
} ClassPlan;

/* Prints a row for each. It fails unless all are right. */
bool class_mark(const ClassPlan *plan, Error *error);
