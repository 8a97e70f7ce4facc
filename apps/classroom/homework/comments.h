/* What is said of a mark, in words. */
#pragma once

#include "apps/classroom/homework/mark.h"
#include "harness/model/language.h"

typedef struct {
    const Submission *submission;
    const Mark *mark;
    Language language;
} Feedback;

/* Why it is wrong or not marked, in one line; else "". The caller frees it. */
char *comment_problem(const Feedback *feedback);

/* What was not judged, in one line; or "". The caller frees it. */
char *comment_remarks(const Feedback *feedback);

/* All of it, in a few sentences. */
void comment_print(const Feedback *feedback, FILE *out);
