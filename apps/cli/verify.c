/* plymeter verify */
#include "harness/verify/verify.h"

#include "harness/run/coverage.h"
#include "harness/run/study.h"

static bool run(Arguments *arguments, Error *error) {
    const char *folder = arguments_value(arguments, NULL);
    coverage_begin(setup_style(arguments));
    return folder_has(folder, STUDY_FILE) ? verify_study(folder, arguments, error)
                                          : verify_folder(folder, "", arguments, error);
}

const Command COMMAND_VERIFY = {
    .name = "verify",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "run a folder's experiment again, and compare the results",
    .description =
        "Runs the folder's run.ini again, and compares every column that must repeat. Then it\n"
        "checks that the summary tables follow from the raw ones. It names the first difference,\n"
        "and says what it could not compare. It starts no external engine without --trust, and\n"
        "does not change the folder.",
    .example = "plymeter verify runs/growth",
    .flags = (const Flag *const[]){&FLAG_TRUST, &FLAG_WORKERS, &FLAG_CSV, NULL},
    .run = run,
};
