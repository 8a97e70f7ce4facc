/* plymeter report */
#include "harness/run/result.h"
#include "harness/run/study.h"

static bool run(Arguments *arguments, Error *error) {
    const char *folder = arguments_value(arguments, NULL);
    const bool is_trusted = arguments_has(arguments, &FLAG_TRUST);
    if (folder_has(folder, STUDY_FILE))
        return study_report(folder, setup_style(arguments), is_trusted, error);
    return result_report(folder, setup_style(arguments), is_trusted, error);
}

const Command COMMAND_REPORT = {
    .name = "report",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "make a result folder's tables, plots and page again",
    .description =
        "Makes the summary tables, the gnuplot scripts, the plots and report.html again, from the\n"
        "raw CSV files and run.ini. It also works on a run that was cut short. A file that you\n"
        "have changed is first saved beside the new one, as NAME.saved-1. The boards of a game in "
        "a\n"
        "file of your own need --trust, since its rules are then run.",
    .example = "plymeter report runs/growth",
    .flags = (const Flag *const[]){&FLAG_TRUST, &FLAG_CSV, NULL},
    .run = run,
};
