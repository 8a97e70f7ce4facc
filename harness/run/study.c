#include "harness/run/study.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/html.h"
#include "harness/os/console.h"
#include "harness/os/lock.h"
#include "harness/report/page.h"
#include "harness/report/report_page.h"
#include "harness/report/reproduce.h"
#include "harness/report/terminal.h"
#include "harness/run/experiment.h"
#include "harness/run/experiment_file.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"
#include "harness/run/result.h"

static const char INTRODUCTION[] =
    "<small>A program chooses its move by searching the tree of moves and replies, and an "
    "<i>engine</i> is one way to do that.</small>\n";

static const char *name_at(const IniFile *study, int index) {
    return ini_file_nth(study, "study", "experiment", index);
}

static bool check_name(const char *name, Error *error) {
    if (!*name || *name == '.' || strchr(name, '/') || strpbrk(name, "\r\n"))
        return error_set(error, "'%.100s' cannot name an experiment's folder", name);
    return true;
}

static bool read_study(const char *folder, IniFile *study, Error *error) {
    char *path = folder_path(folder, STUDY_FILE);
    bool ok = settings_read(path, study, error);
    if (ok && !name_at(study, 0)) ok = error_set(error, "%s: no experiment under [study]", path);
    for (const IniEntry *entry = study->entries; ok && entry != ini_file_end(study); entry++)
        if (!check_name(entry->value, error)) ok = error_prefix(error, "%s:%ld", path, entry->line);
    free(path);
    return ok;
}

static void write_entry(Page *page, const char *id, const char *name, Report *report) {
    Draft link;
    fputs("<p><a href=\"./", draft_begin(&link));
    html_path(link.out, name);
    fputs("/" REPORT_PAGE "\">The whole report: ", link.out);
    html_text(link.out, name);
    fputs("</a></p>\n", link.out);
    page_write_answer(page, report, id, draft_text(&link));
    draft_discard(&link);
}

static bool report_entry(Page *page, int index, const char *name, const char *folder,
                         bool is_trusted, Error *error) {
    const Phrase id = phrase("experiment-%d", index + 1);
    if (!folder_has(folder, SETTINGS_FILE)) {
        printf("\n%s: not run yet\n", name);
        page_section(page, id.text, name, NULL);
        fputs("<aside>It has not been run yet.</aside>\n", page->out);
        return true;
    }
    Report report;
    const bool ok = result_summarise(folder, older_vintage(folder), is_trusted, &report, error) &&
                    result_publish(&report, error);
    if (ok) {
        char *title = report_title(&report);
        printf("\n%s\n", title);
        terminal_print_answer(&report, stdout);
        page_section(page, id.text, name, title);
        write_entry(page, id.text, name, &report);
        free(title);
    }
    report_free(&report);
    return ok;
}

static bool refuse_csv(TableStyle style, Error *error) {
    if (style != TABLE_CSV) return true;
    return error_set(error, "--csv prints one experiment's table, and a study has several; each "
                            "has its CSV files in its folder");
}

static bool save_index(Page *page, const char *folder, Error *error) {
    Ledger ledger;
    ledger_open(&ledger, folder);
    char *text = page_finish(page, STUDY_TITLE);
    const bool ok = ledger_save(&ledger, INDEX_PAGE, text, strlen(text), error);
    free(text);
    return ledger_close(&ledger, ok, error);
}

/* An experiment that cannot be reported does not keep the others from their pages. */
bool study_report(const char *folder, TableStyle style, bool is_trusted, Error *error) {
    IniFile study = {0};
    if (!refuse_csv(style, error) || !read_study(folder, &study, error)) {
        ini_file_free(&study);
        return false;
    }
    Page page;
    page_begin(&page, LANGUAGE_ENGLISH);
    fputs(INTRODUCTION, page.out);
    bool ok = true;
    Names run = {0};
    for (int i = 0; name_at(&study, i); i++) {
        char *own = folder_path(folder, name_at(&study, i));
        Error later;
        if (!report_entry(&page, i, name_at(&study, i), own, is_trusted, ok ? error : &later))
            ok = false;
        if (folder_has(own, SETTINGS_FILE)) names_add(&run, name_at(&study, i));
        free(own);
    }
    if (run.count) {
        page_section(&page, "reproduce", "Reproduce", NULL);
        reproduce_write_study(folder, &run, page.out);
        page_write_glossary(&page);
    }
    names_free(&run);
    if (!save_index(&page, folder, error)) ok = false;
    if (ok) printf("\nOpen %s/%s\n", folder, INDEX_PAGE);
    ini_file_free(&study);
    return ok;
}

bool study_list(const char *folder, Names *names, Error *error) {
    IniFile study;
    const bool ok = read_study(folder, &study, error);
    for (int i = 0; ok && name_at(&study, i); i++)
        names_add(names, name_at(&study, i));
    ini_file_free(&study);
    return ok;
}

bool study_holds(const char *folder) {
    char *parent = realpath(folder, NULL);
    if (!parent) return false;
    char *slash = strrchr(parent, '/');
    *slash = '\0';
    Names names = {0};
    const bool is_listed = folder_has(parent, STUDY_FILE) &&
                           study_list(parent, &names, &(Error){0}) &&
                           names_find(&names, slash + 1) >= 0;
    names_free(&names);
    free(parent);
    return is_listed;
}

/* The file's name without .ini, or for a run.ini its folder's. The caller frees it. */
static char *name_of(const char *path) {
    const bool is_stored = strcmp(basename(path), SETTINGS_FILE) == 0;
    char *whole = is_stored ? realpath(path, NULL) : NULL;
    if (whole) *strrchr(whole, '/') = '\0';
    char *name = memory_printf("%s", basename(whole ? whole : path));
    char *dot = strrchr(name, '.');
    if (!whole && dot && strcasecmp(dot, ".ini") == 0) *dot = '\0';
    free(whole);
    const char *trimmed = text_trim(name); /* as study.ini would give it back */
    return memmove(name, trimmed, strlen(trimmed) + 1);
}

static int find_name(const IniFile *study, const char *name) {
    for (int i = 0; name_at(study, i); i++)
        if (strcasecmp(name_at(study, i), name) == 0) return i;
    return -1;
}

static bool add_name(IniFile *study, const char *path, Error *error) {
    char *name = name_of(path);
    bool ok = check_name(name, error);
    if (ok && find_name(study, name) >= 0)
        ok = error_set(error, "two experiments would have the folder '%.100s'; rename one", name);
    ini_file_add(study, "study", "experiment", name);
    free(name);
    if (!ok) return error_prefix(error, "%.300s", path);
    return true;
}

/* Experiments that the folder has results of stay in its list, after those that are named now. */
static bool save_study(const char *folder, IniFile *study, Error *error) {
    IniFile stored = {0};
    const bool ok = !folder_has(folder, STUDY_FILE) || read_study(folder, &stored, error);
    for (int i = 0; ok && name_at(&stored, i); i++) {
        char *own = folder_path(folder, name_at(&stored, i));
        if (find_name(study, name_at(&stored, i)) < 0 && folder_has(own, SETTINGS_FILE))
            ini_file_add(study, "study", "experiment", name_at(&stored, i));
        free(own);
    }
    ini_file_free(&stored);
    if (!ok) return false;
    Draft draft;
    ini_file_print(study, draft_begin(&draft));
    Ledger ledger;
    ledger_open(&ledger, folder);
    const bool is_saved = ledger_save_durably(&ledger, STUDY_FILE, draft_text(&draft), error);
    draft_discard(&draft);
    return ledger_close(&ledger, is_saved, error);
}

/* The folder may hold runs that were made one by one. */
static char *find_folder(const Arguments *given, const IniFile *study, int count, Error *error) {
    const char **harmless = memory_zeroed((size_t)count + 3, sizeof *harmless);
    for (int i = 0; i < count; i++)
        harmless[i] = name_at(study, i);
    harmless[count] = STUDY_FILE ".part";
    harmless[count + 1] = LOCK_FILE;
    char *folder = experiment_find_folder(arguments_value(given, &FLAG_OUT), "study", STUDY_FILE,
                                          harmless, error);
    free(harmless);
    return folder;
}

static bool check_all(const char *folder, const IniFile *study, const Plan *plans, int count,
                      Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (!folder_has(folder, name_at(study, i))) continue;
        char *named = folder_path(folder, name_at(study, i));
        char *own = experiment_folder(&plans[i], named, error);
        ok = own && experiment_check_folder(&plans[i], own, error);
        free(named);
        free(own);
    }
    return ok;
}

/* False if the folder has further experiments, whose code the user has not asked to run. */
static bool are_all_named(const IniFile *study, int count) { return !name_at(study, count); }

static bool measure_all(const char *folder, const IniFile *study, const Plan *plans, int count,
                        Error *error) {
    bool ok = true, is_finished = true;
    console_note("results go to %s", folder);
    for (int i = 0; ok && is_finished && i < count; i++) {
        char *named = folder_path(folder, name_at(study, i));
        char *own = experiment_folder(&plans[i], named, error);
        if (own) console_note("[%d/%d] %s", i + 1, count, name_at(study, i));
        ok = own && experiment_measure(&plans[i], own, &is_finished, error);
        free(named);
        free(own);
    }
    Error later; /* a study that has stopped still reports what it has */
    const bool is_trusted = are_all_named(study, count);
    const bool is_reported = study_report(folder, TABLE_ALIGNED, is_trusted, ok ? error : &later);
    ok = ok && experiment_check_finished(is_finished, folder, error) && is_reported;
    for (int i = 0; ok && i < count; i++) {
        char *own = folder_path(folder, name_at(study, i));
        ok = experiment_pass_gate(&plans[i], own, error) ||
             error_prefix(error, "%s", name_at(study, i));
        free(own);
    }
    return ok;
}

/* A plan may depend on what its own folder holds. */
static bool plan_member(const Arguments *given, const char *path, const char *name, Plan *plan,
                        Error *error) {
    Arguments own = {.command = given->command};
    for (int i = 0; i < given->count; i++) {
        const Argument *item = &given->items[i];
        char *folder = item->flag == &FLAG_OUT ? folder_path(item->value, name) : NULL;
        arguments_add(&own, item->flag, folder ? folder : item->value);
        free(folder);
    }
    const bool ok = experiment_file_plan(path, &own, FOR_STUDY, plan, error);
    arguments_free(&own);
    return ok;
}

static bool is_any_gated(const Plan *plans, int count) {
    for (int i = 0; i < count; i++)
        if (plans[i].is_gated) return true;
    return false;
}

bool study_run(const Arguments *given, Error *error) {
    const int count = arguments_count(given, NULL);
    Plan *plans = memory_zeroed((size_t)count, sizeof *plans);
    IniFile study = settings_begin();
    bool ok = refuse_csv(setup_style(given), error);
    for (int i = 0; ok && i < count; i++) {
        const char *path = arguments_nth(given, NULL, i);
        ok = add_name(&study, path, error) &&
             plan_member(given, path, name_at(&study, i), &plans[i], error);
        plans[i].is_in_study = true;
    }
    if (ok && arguments_has(given, &FLAG_GATE) && !is_any_gated(plans, count))
        ok = error_set(error, "--gate does not go with any of these experiments");
    char *folder = ok ? find_folder(given, &study, count, error) : NULL;
    FolderLock lock = {0};
    ok = folder && lock_take(folder, &lock, error) &&
         check_all(folder, &study, plans, count, error) && save_study(folder, &study, error) &&
         measure_all(folder, &study, plans, count, error);
    lock_release(&lock);
    for (int i = 0; i < count; i++)
        plan_free(&plans[i]);
    free(plans);
    free(folder);
    ini_file_free(&study);
    return ok;
}
