#include "apps/classroom/check/result.h"

#include <stdlib.h>

#include "base/draft.h"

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
