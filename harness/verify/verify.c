#include "harness/verify/verify.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/os/interrupt.h"
#include "harness/run/experiment.h"
#include "harness/run/experiment_file.h"
#include "harness/run/kept_sources.h"
#include "harness/run/marks.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"
#include "harness/run/result.h"
#include "harness/run/row_check.h"
#include "harness/run/signature.h"
#include "harness/run/study.h"

/* Another program need not repeat itself, so it does not matter whether it has changed. */
static bool check_engines(const Plan *plan, const char *folder, Error *error) {
    char *signatures = signatures_take(plan, error);
    const bool ok = signatures && signatures_match_folder(plan, signatures, folder, NULL, error);
    if (!ok) error->kind = ERROR_RUN;
    free(signatures);
    return ok;
}

/* Summaries are what people quote, so they are made again from the folder's own raw files. */
static bool compare_summaries(Comparison *comparison, const char *prefix, Error *error) {
    Report report;
    Ledger ledger;
    ledger_open(&ledger, comparison->fresh_folder);
    bool ok = result_summarise(comparison->folder, older_vintage_of_summaries(comparison->folder),
                               false, &report, error) &&
              report_save_summaries(&report, &ledger, error);
    ok = ledger_close(&ledger, ok, error);
    for (int i = 0; ok && i < report.summary_count; i++) {
        Coverage coverage;
        ok = compare_summary(comparison, &report.summaries[i], &coverage, error);
        if (ok) coverage_print(&coverage, prefix, comparison->plan->style);
    }
    report_free(&report);
    return ok;
}

static bool compare(const Plan *plan, const char *folder, const char *again, const char *prefix,
                    Error *error) {
    const Kind *kind = plan->kind;
    Comparison comparison = {.plan = plan,
                             .folder = folder,
                             .fresh_folder = again,
                             .variations = memory_zeroed((size_t)plan->job_count + 1, 1)};
    bool ok = true;
    for (int i = 0; ok && i < kind_table_count(kind); i++) {
        Coverage coverage;
        ok = compare_raw_table(&comparison, i, &coverage, error);
        if (ok) coverage_print(&coverage, prefix, plan->style);
    }
    if (ok && kind->audit) {
        ok = kind->audit(plan, folder, error);
        if (!ok) error->kind = ERROR_RUN; /* a move that is not legal is a wrong answer here */
    }
    ok = ok && compare_summaries(&comparison, prefix, error);
    free(comparison.variations);
    return ok;
}

/* What cannot repeat cannot be compared, but the marks still tell whether it was touched. */
static void note_edits(const Plan *plan, const char *folder) {
    Marks marks;
    if (!marks_read(plan->kind, folder, &marks, &(Error){0}) || !marks.are_stored) return;
    for (int i = 0; i < kind_table_count(plan->kind); i++)
        if (marks_show_edit(&marks, plan->kind, folder, i))
            console_note("warning: %s of %s is not byte for byte as the run wrote it, so cells "
                         "that cannot repeat may have been changed",
                         plan->kind->tables[i].schema->file, folder);
}

static void note_withheld(const Plan *plan) {
    Names programs = {0};
    for (int i = 0; i < plan->setup.entrant_count; i++)
        if (plan->setup.entrants[i].protocol) names_add(&programs, plan->setup.entrants[i].label);
    Draft list;
    names_write(&programs, "of the engines", LANGUAGE_ENGLISH, draft_begin(&list));
    if (programs.count)
        console_note("skipping the searches of %s: verify starts no program that a folder names, "
                     "unless you give --trust",
                     draft_text(&list));
    draft_discard(&list);
    names_free(&programs);
}

static bool repeat(const Plan *plan, const char *folder, const char *prefix, Error *error) {
    char *again = folder_create_scratch(error);
    if (!again) return false;
    console_note("running the %s experiment of %s again", plan->kind->command->name, folder);
    if (plan->withholds_programs) note_withheld(plan);
    bool is_finished;
    const bool ok = experiment_measure(plan, again, &is_finished, error) && is_finished &&
                    compare(plan, folder, again, prefix, error);
    folder_remove_scratch(again);
    if (ok) note_edits(plan, folder);
    if (interrupt_is_raised()) return error_fail(error, "interrupted; nothing is verified");
    return ok;
}

static bool check_trust(const char *path, const Arguments *given, Error *error) {
    Arguments stored;
    const bool is_read = experiment_file_read(path, &stored, error);
    char *file =
        is_read && !arguments_has(given, &FLAG_TRUST) ? arguments_first_file(&stored) : NULL;
    const bool ok = is_read && !file;
    if (file)
        error_write(
            error, ERROR_INPUT,
            "this would run the code in %.300s, so nothing is verified; read it, and give --trust",
            file);
    free(file);
    arguments_free(&stored);
    return ok;
}

bool verify_folder(const char *folder, const char *prefix, const Arguments *given, Error *error) {
    const Kind *kind = result_kind(folder, error);
    if (!kind) return false;
    char *path = folder_path(folder, SETTINGS_FILE);
    Plan plan = {0};
    bool ok = check_trust(path, given, error) &&
              experiment_file_plan(path, given, FOR_REPEATING, &plan, error);
    plan.vintage = older_vintage(folder);
    plan.withholds_programs = !arguments_has(given, &FLAG_TRUST);
    if (ok && plan.kind != kind)
        ok = error_set(error, "%.300s describes a %s run, but the folder holds a %s run's %s", path,
                       plan.kind->command->name, kind->command->name, kind->tables[0].schema->file);
    ok = ok && check_engines(&plan, folder, error) && repeat(&plan, folder, prefix, error);
    plan_free(&plan);
    free(path);
    return ok;
}

bool verify_study(const char *folder, const Arguments *given, Error *error) {
    Names names = {0};
    bool ok = study_list(folder, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        char *own = folder_path(folder, names.items[i]);
        char *prefix = memory_printf("%s/", names.items[i]);
        ok = verify_folder(own, prefix, given, error);
        free(prefix);
        free(own);
    }
    names_free(&names);
    return ok;
}
