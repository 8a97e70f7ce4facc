/* plymeter report */
#include <stdlib.h>

#include "harness/os/console.h"
#include "harness/report/paper/paper.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"
#include "harness/run/result.h"
#include "harness/run/study.h"

static const Flag FLAG_PAPER = {
    "paper", 0, "DIR",
    .help = "also write the figures as PDF, and the tables and findings in LaTeX"};

static bool add_run(Paper *paper, const char *folder, const char *name, Error *error) {
    Report report;
    const bool ok = result_summarise(folder, older_vintage(folder), false, &report, error) &&
                    paper_add(paper, &report, name, error);
    report_free(&report);
    return ok;
}

static bool add_study(Paper *paper, const char *folder, Error *error) {
    Names names = {0};
    bool ok = study_list(folder, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        char *own = folder_path(folder, names.items[i]);
        if (folder_has(own, SETTINGS_FILE)) ok = add_run(paper, own, names.items[i], error);
        free(own);
    }
    names_free(&names);
    return ok;
}

static bool write_paper(const char *folder, bool is_study, const char *out, Error *error) {
    Paper paper;
    if (!paper_open(&paper, out, error)) return false;
    const bool ok =
        is_study ? add_study(&paper, folder, error) : add_run(&paper, folder, NULL, error);
    if (!paper_close(&paper, is_study ? STUDY_TITLE : NULL, ok, error)) return false;
    console_note("the paper is in %s; run 'pdflatex main' there", out);
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    const char *folder = arguments_value(arguments, NULL);
    const char *paper = arguments_value(arguments, &FLAG_PAPER);
    const bool is_trusted = arguments_has(arguments, &FLAG_TRUST);
    const bool is_study = folder_has(folder, STUDY_FILE);
    if (paper && !paper_check_folder(paper, error)) return false;
    const TableStyle style = setup_style(arguments);
    const bool ok = is_study ? study_report(folder, style, is_trusted, error)
                             : result_report(folder, style, is_trusted, error);
    return ok && (!paper || write_paper(folder, is_study, paper, error));
}

const Command COMMAND_REPORT = {
    .name = "report",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "make a result folder's tables, plots and page again, or a paper's",
    .description =
        "Makes the summary tables, the gnuplot scripts, the plots and report.html again, from the\n"
        "raw CSV files and run.ini. It also works on a run that was cut short. A file that you\n"
        "have changed is first saved beside the new one, as NAME.saved-1. The boards of a game\n"
        "in a file of your own need --trust, since its rules are then run.",
    .example = "plymeter report runs/growth --paper thesis/growth",
    .flags = (const Flag *const[]){&FLAG_PAPER, &FLAG_TRUST, &FLAG_CSV, NULL},
    .run = run,
};
