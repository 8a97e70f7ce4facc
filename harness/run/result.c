#include "harness/run/result.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/os/folder.h"
#include "harness/report/report_page.h"
#include "harness/report/terminal.h"
#include "harness/run/marks.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"
#include "harness/run/signature.h"
#include "harness/run/study.h"

/* Raw files alone are enough for a report. */
static bool read_settings(const char *folder, IniFile *settings, Error *error) {
    char *path = folder_path(folder, SETTINGS_FILE);
    const bool ok = !folder_has(folder, SETTINGS_FILE) || settings_read(path, settings, error);
    free(path);
    return ok;
}

/* Two kinds may have a raw file of one name, so run.ini decides among them. */
static const Kind *find_kind(const char *folder, const IniFile *settings, Error *error) {
    const Kind *found = NULL;
    for (const Kind *const *kind = KINDS; *kind; kind++)
        if (folder_has(folder, (*kind)->tables[0].schema->file) &&
            (!found || ini_file_nth(settings, (*kind)->command->name, "game", 0)))
            found = *kind;
    if (!found && access(folder, F_OK) != 0)
        error_write(error, ERROR_INPUT, "'%.300s' is not a result folder: %s", folder,
                    strerror(errno));
    else if (!found)
        error_write(error, ERROR_INPUT, "'%.300s' is not a result folder: it has no %s", folder,
                    kinds_listed(true).text);
    return found;
}

const Kind *result_kind(const char *folder, Error *error) {
    IniFile settings = {0};
    const Kind *kind =
        read_settings(folder, &settings, error) ? find_kind(folder, &settings, error) : NULL;
    ini_file_free(&settings);
    return kind;
}

bool result_summarise(const char *folder, Vintage vintage, bool is_trusted, Report *report,
                      Error *error) {
    report_begin(report, folder);
    if (!read_settings(folder, &report->plan.file, error)) return false;
    const Kind *kind = find_kind(folder, &report->plan.file, error);
    if (!kind) return false;
    StoredPlan *plan = &report->plan;
    plan->command = kind->command;
    stored_plan_read(plan);
    report->vintage = vintage;
    report->is_trusted = is_trusted;
    report->language = plan->language;
    report->method = kind->method;
    report->roster =
        (Roster){.common = plan->limits, .clock = plan->clock, .warnings = report->warnings};
    for (int i = 0; i < plan->engines.count; i++)
        roster_add(&report->roster, plan->engines.items[i]);
    signatures_read_threads(folder, &report->roster);
    marks_write_doubts(kind, folder, report->language, report->doubts.out);
    if (!kind->summarise(report, error)) return false;
    report_complete(report);
    return true;
}

bool result_publish(Report *report, Error *error) {
    const Kind *kind = kind_named(report->plan.command->name);
    Ledger ledger;
    ledger_open(&ledger, report->folder);
    report->is_in_study = study_holds(report->folder);
    bool ok = report_save_summaries(report, &ledger, error);
    if (ok && kind->export) ok = kind->export(report, &ledger, error);
    ok = ok && report_draw(report, &ledger, error) && page_save_report(report, &ledger, error);
    return ledger_close(&ledger, ok, error);
}

bool result_report(const char *folder, TableStyle style, bool is_trusted, Error *error) {
    Report report;
    bool ok = result_summarise(folder, older_vintage(folder), is_trusted, &report, error);
    if (ok) terminal_print(&report, style);
    ok = ok && result_publish(&report, error);
    report_free(&report);
    return ok;
}
