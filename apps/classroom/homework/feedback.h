/* What a student is handed: the comments on a mark and the call that shows a flaw, in the terminal
 * or on a page. */
#pragma once

#include "apps/classroom/homework/comments.h"

void feedback_print(const Feedback *feedback, FILE *out);

/* Of a mark that has a tree. `trees` is the game `tree`. */
bool feedback_draw(const Feedback *feedback, const Variant *trees, const char *path, Error *error);

/* In HTML, which the caller frees. If its tree cannot be drawn, a note says why. */
char *feedback_page(const Feedback *feedback, const Variant *trees);
