/* plymeter run */
#include "harness/os/folder.h"
#include "harness/run/experiment.h"
#include "harness/run/experiment_file.h"
#include "harness/run/plan.h"
#include "harness/run/study.h"

enum { MOST_FILES = 100 };

static bool run(Arguments *arguments, Error *error) {
    const char *folder = arguments_value(arguments, &FLAG_OUT);
    if (arguments_count(arguments, NULL) > 1 || (folder && folder_has(folder, STUDY_FILE)))
        return study_run(arguments, error);
    Plan plan;
    const bool ok = experiment_file_plan(arguments_value(arguments, NULL), arguments, FOR_RUNNING,
                                         &plan, error) &&
                    experiment_run(&plan, error);
    plan_free(&plan);
    return ok;
}

const Command COMMAND_RUN = {
    .name = "run",
    .operands = "FILE.ini...",
    .min_operands = 1,
    .max_operands = MOST_FILES,
    .summary = "run an experiment file, or several as a study",
    .description =
        "Runs the experiment in an INI file, such as a result folder's run.ini. Its section is\n"
        "a command, such as [tournament] or [sweep], and its keys are `game` and the options.\n"
        "Books and position files are found from the INI file's folder. Several files make a\n"
        "study: each gets a folder of its own under --out, and index.html has their findings.",
    .example = "plymeter run runs/growth/run.ini --out runs/again",
    .flags = (const Flag *const[]){&FLAG_OUT, &FLAG_WORKERS, &FLAG_EXTEND, &FLAG_GATE, &FLAG_TRUST,
                                   &FLAG_CSV, NULL},
    .run = run,
};
