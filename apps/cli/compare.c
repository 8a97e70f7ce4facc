/* plymeter compare */
#include <math.h>
#include <stdlib.h>

#include "harness/verify/compare.h"

static const Flag FLAG_FAIL_ABOVE = {
    "fail-above", 0, "PERCENT",
    .help = "exit with 1 if nodes or seconds are surely worse by more than this"};

/* A number of 0 or more, which a percent sign may follow. */
static bool parse_percent(const char *text, double *percent) {
    char *end;
    *percent = strtod(text, &end);
    if (end == text) return false;
    if (*end == '%') end++;
    return !*end && isfinite(*percent) && *percent >= 0;
}

static bool run(Arguments *arguments, Error *error) {
    const char *text = arguments_value(arguments, &FLAG_FAIL_ABOVE);
    double percent = INFINITY;
    if (text && !parse_percent(text, &percent))
        return error_set(error,
                         "--fail-above must be a percentage of 0 or more, such as 2.5, not '%.40s'",
                         text);
    const Guard guard = {.tolerance = 1 + percent / 100,
                         .is_gated = arguments_has(arguments, &FLAG_GATE)};
    return changes_report(arguments_nth(arguments, NULL, 0), arguments_nth(arguments, NULL, 1),
                          guard, setup_style(arguments), error);
}

const Command COMMAND_COMPARE = {
    .name = "compare",
    .operands = "BEFORE AFTER",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "say what changed between two result folders, and how surely",
    .description =
        "Pairs the rows of two runs of one kind, by game, engine name and position or "
        "opening. It names\n"
        "what differs between their plans and machines, and judges nodes, seconds, Elo "
        "or accuracy.\n--gate exits with 1 if anything is worse, or is missing from the later run.",
    .example = "plymeter compare runs/growth runs/again",
    .flags = (const Flag *const[]){&FLAG_GATE, &FLAG_FAIL_ABOVE, &FLAG_CSV, NULL},
    .run = run,
};
