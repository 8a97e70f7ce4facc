#include "harness/run/experiment.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/model/quantity.h"
#include "harness/os/console.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/lock.h"
#include "harness/run/briefing.h"
#include "harness/run/machine.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"
#include "harness/run/programs.h"
#include "harness/run/result.h"
#include "harness/run/runner.h"
#include "harness/run/signature.h"
#include "harness/run/spot_check.h"
#include "harness/run/warnings.h"
#include "harness/run/workers/cluster.h"

typedef struct {
    const Plan *plan;
    const char *folder;
    IniFile stored; /* its run.ini */
    char *signatures, *programs;
    Journal journal;
    Draft warnings;
    FolderLock lock;
    bool is_new;
} Run;

char *experiment_find_folder(const char *named, const char *command, const char *sign,
                             const char *const *harmless, Error *error) {
    if (!named) return folder_create_dated(command, error);
    if (!folder_create(named, error)) return NULL;
    if (folder_is_empty(named, harmless) || folder_has(named, sign))
        return memory_printf("%s", named);
    error_write(error, ERROR_INPUT,
                "the folder '%.300s' is not empty, and files are never overwritten; give --out a "
                "new one",
                named);
    return NULL;
}

/* Turns the error, which names a difference, into a refusal. */
static bool refuse_other(const char *folder, Error *error) {
    const Error cause = *error;
    return error_set(error,
                     "the folder '%.200s' holds another experiment (%.500s), and results are never "
                     "overwritten; give --out a new one",
                     folder, cause.message);
}

/* An extended run may reach further into its book. */
static bool input_matches(const Run *run, const PlanInput *input, Error *error) {
    if (!input->difference || !folder_has(run->folder, input->name)) return true;
    const long same =
        folder_file_begins(run->folder, input->name, input->text, strlen(input->text));
    const bool may_grow = run->plan->extends && same >= 0;
    if (same == (long)strlen(input->text) || may_grow) return true;
    return error_set(error, "%s", input->difference);
}

static bool sources_match(const Run *run, Error *error) {
    for (int i = 0; i < run->plan->input_count; i++) {
        const PlanInput *input = &run->plan->inputs[i];
        if (!input->is_source || !folder_has(run->folder, input->name)) continue;
        const size_t length = strlen(input->text);
        if (folder_file_begins(run->folder, input->name, input->text, length) != (long)length)
            return error_set(error, "%s has changed since it was kept as %s", basename(input->name),
                             input->name);
    }
    return true;
}

static bool holds_same_plan(Run *run, Error *error) {
    const Plan *plan = run->plan;
    char *path = folder_path(run->folder, SETTINGS_FILE);
    const bool is_read = settings_read(path, &run->stored, error);
    bool ok = is_read && settings_match(&run->stored, plan, error) && sources_match(run, error) &&
              signatures_match_folder(plan, run->signatures, run->folder, run->warnings.out, error);
    if (ok && folder_has(run->folder, PROGRAMS_FILE))
        ok = programs_match_folder(plan, run->programs, run->folder, run->warnings.out, error);
    for (int i = 0; ok && i < plan->input_count; i++)
        ok = input_matches(run, &plan->inputs[i], error);
    free(path);
    if (is_read && !ok) return refuse_other(run->folder, error);
    return ok;
}

static bool save_text(Ledger *ledger, const char *name, const char *text, bool replaces,
                      Error *error) {
    if (!*text || (!replaces && folder_has(ledger->folder, name))) return true;
    return ledger_save_durably(ledger, name, text, error);
}

/* An input that was compared with the folder's copy can only have grown, so it is safe to replace
 * that copy. */
static bool save_input(const Run *run, Ledger *ledger, const PlanInput *input, Error *error) {
    if (!input->difference && !input->is_source)
        return save_text(ledger, input->name, input->text, true, error);
    if (!run->plan->extends && folder_has(run->folder, input->name)) return true;
    return folder_save_durably(run->folder, input->name, input->text, strlen(input->text), error);
}

static bool save_engines(const Run *run, Ledger *ledger, Error *error) {
    if (!save_text(ledger, ENGINES_FILE, run->signatures, run->plan->extends, error)) return false;
    if (!*run->programs) return true;
    return folder_save_durably(run->folder, PROGRAMS_FILE, run->programs, strlen(run->programs),
                               error);
}

/* A new run.ini comes first, so that a folder with anything in it says whose it is. An extended one
 * comes last, so that it never asks for more than its inputs have. */
static bool save_plan(const Run *run, bool has_jobs, Error *error) {
    const Plan *plan = run->plan;
    char *settings = settings_text(plan, &run->stored);
    Ledger ledger;
    ledger_open(&ledger, run->folder);
    bool ok = !run->is_new || save_text(&ledger, SETTINGS_FILE, settings, true, error);
    for (int i = 0; ok && i < plan->input_count; i++)
        ok = save_input(run, &ledger, &plan->inputs[i], error);
    if (ok && settings && !run->is_new)
        ok = save_text(&ledger, SETTINGS_FILE, settings, true, error);
    if (ok && has_jobs) ok = save_engines(run, &ledger, error);
    free(settings);
    return ledger_close(&ledger, ok, error);
}

static void warn_of_crowding(const Plan *plan, FILE *warnings) {
    const int threads = setup_threads(&plan->setup), cores = quantity_cores();
    if (plan->workers == 1) return;
    const Phrase crowd = phrase("%d workers of %d thread%s on %d cores: times will not be fair\n",
                                plan->workers, threads, text_plural(threads), cores);
    if (plan->workers * threads > cores && plan->is_timed)
        fputs(crowd.text, warnings);
    else if (plan->workers * threads > cores)
        console_warn(crowd.text);
    else if (plan->kind->timing == TIMES_SEARCHES)
        fprintf(warnings,
                "%d workers shared the memory and caches, so times may be longer than on one\n",
                plan->workers);
}

static bool has_programs(const Plan *plan) {
    for (int i = 0; i < plan->setup.entrant_count; i++)
        if (plan->setup.entrants[i].protocol) return true;
    return false;
}

static bool keep_warnings(Run *run, Error *error) {
    const char *lines = draft_text(&run->warnings);
    return warnings_keep(run->folder, lines, strlen(lines), error);
}

static bool do_jobs(Run *run, Error *error) {
    const Plan *plan = run->plan;
    const bool is_local =
        plan->kind->timing == TIMES_MACHINE || (plan->withholds_programs && has_programs(plan));
    const bool uses_cluster = cluster_has_helpers() && !is_local;
    Draft ranks;
    draft_begin(&ranks);
    bool ok =
        !uses_cluster || briefing_give(plan, run->signatures, ranks.out, run->warnings.out, error);
    if (ok && !plan->is_in_study) setup_note(&plan->setup, "results go to %s", run->folder);
    if (ok) warn_of_crowding(plan, run->warnings.out);
    ok = ok && save_plan(run, true, error) &&
         machine_save(run->folder, draft_text(&ranks), error) && keep_warnings(run, error) &&
         journal_open(&run->journal, error);
    if (ok) {
        Error later;
        ok = runner_run(&run->journal, uses_cluster, error);
        ok = programs_review(plan, run->programs, run->folder, ok ? error : &later) && ok;
    }
    draft_discard(&ranks);
    return ok;
}

/* Why the stored rows may be another experiment's; or NULL. */
static const char *doubt_on_rows(const Run *run) {
    if (!run->journal.marks.are_stored) return MARKS_FILE " was missing";
    if (run->journal.marks.are_of_other_plan) return SETTINGS_FILE " did not match " MARKS_FILE;
    if (!folder_has(run->folder, ENGINES_FILE)) return ENGINES_FILE " was missing";
    return NULL;
}

static bool leave_finished(Run *run, Error *error) {
    console_note("this run is complete, so only the report in %s is made again", run->folder);
    if (doubt_on_rows(run) && !keep_warnings(run, error)) return false;
    return save_plan(run, false, error) && journal_open(&run->journal, error) &&
           journal_finish(&run->journal, error);
}

/* Removes the files of a run that stored no job, so that a corrected command may use the folder.
 * run.ini goes last. */
static void withdraw(const Run *run) {
    const Plan *plan = run->plan;
    folder_remove(run->folder, MARKS_FILE);
    for (int i = 0; i < kind_table_count(plan->kind); i++)
        folder_remove(run->folder, plan->kind->tables[i].schema->file);
    for (int i = 0; i < plan->input_count; i++)
        folder_remove(run->folder, plan->inputs[i].name);
    static const char *const FILES[] = {WARNINGS_FILE, MACHINE_FILE, ENGINES_FILE,
                                        PROGRAMS_FILE, LEDGER_FILE,  SETTINGS_FILE};
    for (int i = 0; i < LENGTH(FILES); i++)
        folder_remove(run->folder, FILES[i]);
}

static bool engines_may_go_on(const Run *run, Error *error) {
    if (!run->journal.done_count || runner_is_finished(&run->journal)) return true;
    const Setup *setup = &run->plan->setup;
    for (int game = 0; game < setup->game_count; game++)
        for (int i = 0; i < setup->entrant_count; i++)
            if (older_searched_otherwise(&run->plan->vintage, setup->variants[game].label,
                                         &setup->entrants[i]))
                return error_set(
                    error,
                    "the engine '%s' has changed since the release that began the run in '%.300s', "
                    "so it "
                    "cannot go on; 'plymeter report' reads it, or give --out a new folder",
                    setup->entrants[i].label, run->folder);
    return true;
}

static bool has_built_in_engines(const Plan *plan) {
    for (int i = 0; i < plan->setup.entrant_count; i++)
        if (!plan->setup.entrants[i].protocol) return true;
    return false;
}

/* Signatures are of small searches, and so miss a change that shows only in deeper ones. */
static bool goes_on_with_other_build(const Run *run) {
    return run->journal.marks.build != machine_build_hash() && has_built_in_engines(run->plan) &&
           !runner_is_finished(&run->journal);
}

static bool check_rows(Run *run, Error *error) {
    const Journal *journal = &run->journal;
    const char *doubt = doubt_on_rows(run);
    const bool has_other_build = goes_on_with_other_build(run);
    if (!journal->done_count || (!doubt && !has_other_build)) return true;
    bool has_repeated = false;
    if (!spot_check(journal, &has_repeated, error)) return false;
    if (doubt && !has_repeated && run->plan->vintage.has_marks)
        return error_set(
            error,
            "%s, and none of the stored %s can be repeated, so they may be another "
            "experiment's. The run in '%.300s' cannot go on; 'plymeter report' reads it",
            doubt, run->plan->kind->unit, run->folder);

    const Phrase rows = phrase("the first %ld %s", journal->done_count - journal->dropped_count,
                               run->plan->kind->unit);
    if (doubt && run->plan->vintage.has_marks)
        fprintf(run->warnings.out,
                "%s, so %s were taken on a spot check; 'plymeter verify' checks them all\n", doubt,
                rows.text);
    if (!doubt && run->plan->is_timed)
        fprintf(run->warnings.out,
                "%s are from another build of plymeter, whose engines may differ in speed\n",
                rows.text);
    return true;
}

/* Locks the folder and reads it, but changes nothing. Close the run even if this fails. */
static bool run_open(Run *run, const Plan *plan, const char *folder, Error *error) {
    interrupt_watch();
    *run = (Run){.plan = plan, .folder = folder};
    draft_begin(&run->warnings);
    if (!lock_take(folder, &run->lock, error)) return false;
    run->is_new = !folder_has(folder, SETTINGS_FILE);
    run->programs = programs_list(plan->setup.entrants, plan->setup.entrant_count);
    run->signatures = signatures_take(plan, error);
    if (!run->signatures) return false;
    if (!run->is_new && !holds_same_plan(run, error)) return false;
    if (!journal_read(plan, folder, &run->journal, error)) return false;
    return engines_may_go_on(run, error) && check_rows(run, error);
}

static void run_close(Run *run) {
    journal_close(&run->journal);
    lock_release(&run->lock);
    draft_discard(&run->warnings);
    ini_file_free(&run->stored);
    free(run->signatures);
    free(run->programs);
}

static bool measure(Run *run, bool *is_finished, Error *error) {
    const Journal *journal = &run->journal;
    const bool ok = runner_is_finished(journal) ? leave_finished(run, error) : do_jobs(run, error);
    *is_finished = runner_is_finished(journal);
    const Kind *kind = run->plan->kind;
    if (ok && *is_finished && kind->conclude) {
        journal_close(&run->journal); /* a long run's state and its conclusion are both large */
        return kind->conclude(run->plan, run->folder, error);
    }
    if (!journal->done_count && run->is_new) withdraw(run);
    if (journal->done_count && !*is_finished && !journal->is_overwritten)
        console_note("%s are saved%s", journal_extent(journal).text,
                     ok ? "" : "; the same command with the same --out goes on from there");
    return ok;
}

bool experiment_measure(const Plan *plan, const char *folder, bool *is_finished, Error *error) {
    Run run;
    *is_finished = false;
    const bool ok = run_open(&run, plan, folder, error) && measure(&run, is_finished, error);
    run_close(&run);
    return ok;
}

bool experiment_check_folder(const Plan *plan, const char *folder, Error *error) {
    Run run;
    const bool ok = run_open(&run, plan, folder, error);
    run_close(&run);
    return ok;
}

bool experiment_check_finished(bool is_finished, const char *folder, Error *error) {
    if (is_finished) return true;
    return error_fail(error, "interrupted; the same command with --out '%s' goes on from here",
                      folder);
}

char *experiment_folder(const Plan *plan, const char *named, Error *error) {
    static const char *const LEFTOVERS[] = {LOCK_FILE, SETTINGS_FILE ".part", NULL};
    return experiment_find_folder(named, plan->kind->command->name, SETTINGS_FILE, LEFTOVERS,
                                  error);
}

bool experiment_pass_gate(const Plan *plan, const char *folder, Error *error) {
    return !plan->is_gated || plan->kind->pass_gate(plan, folder, error);
}

bool experiment_run(const Plan *plan, Error *error) {
    char *folder = experiment_folder(plan, plan->folder, error);
    if (!folder) return false;
    bool is_finished;
    bool ok = experiment_measure(plan, folder, &is_finished, error);
    if (ok) { /* an interrupted run still reports what it has */
        const bool is_reported = result_report(folder, plan->style, true, error);
        ok = experiment_check_finished(is_finished, folder, error) && is_reported;
    }
    if (ok) ok = experiment_pass_gate(plan, folder, error);
    free(folder);
    return ok;
}

bool experiment_command(Arguments *arguments, Error *error) {
    Plan plan;
    const bool ok = plan_make(arguments, false, &plan, error) && experiment_run(&plan, error);
    plan_free(&plan);
    return ok;
}
