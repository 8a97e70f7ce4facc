#include "apps/classroom/check/result.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/draft.h"

bool check_fail(CheckResult *result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->problem, sizeof result->problem, format, arguments);
    va_end(arguments);
    return false;
}

void check_locate(CheckResult *result, const Position *position) {
    Draft history;
    position_print_history(position, draft_begin(&history));
    free(result->position);
    result->position = draft_take(&history);
    result->game = position->variant->label;
}

void check_result_free(CheckResult *result) {
    free(result->position);
    *result = (CheckResult){0};
}
