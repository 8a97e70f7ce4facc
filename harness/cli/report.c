/* plymeter report */
#include "harness/report/report.h"
#include "harness/cli/setup.h"
#include "harness/store/folder.h"

static bool run(Arguments *arguments, Error *error) {
    const char *folder = arguments_value(arguments, NULL);
    const bool has_games = folder_has(folder, "games.csv"),
               has_growth = folder_has(folder, "growth.csv");
    if (!has_games && !has_growth)
        return error_set(
            error, "'%.300s' is not a result folder: it has no games.csv or growth.csv", folder);
    return (!has_games || report_tournament(folder, stdout, setup_style(arguments), error)) &&
           (!has_growth || report_growth(folder, stdout, setup_style(arguments), error));
}

const Command COMMAND_REPORT = {
    .name = "report",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "make a result folder's tables and plots again",
    .description =
        "Makes the summary tables, the gnuplot scripts and the plots again, from games.csv or\n"
        "growth.csv alone. It also works on a run that was cut short. To keep a script that you\n"
        "have edited, rename it, and draw it with gnuplot.",
    .example = "plymeter report runs/growth",
    .flags = (const Flag *const[]){&FLAG_CSV, NULL},
    .run = run,
};
