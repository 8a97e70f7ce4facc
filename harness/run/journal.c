#include "harness/run/journal.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "harness/os/folder.h"
#include "harness/run/machine.h"
#include "harness/run/stored_jobs.h"

/* At most this much is lost in a power cut. */
static const double SYNC_SECONDS = 30;

/* Quick jobs come too often to look at the files before each. */
static const double GUARD_SECONDS = 0.01;

bool journal_read(const Plan *plan, const char *folder, Journal *journal, Error *error) {
    const Kind *kind = plan->kind;
    const Schema *first = kind->tables[0].schema;
    *journal =
        (Journal){.plan = plan,
                  .folder = folder,
                  .file_count = kind_table_count(kind),
                  .states = memory_zeroed((size_t)plan->job_count + 2, 1),
                  .splitter = schema_open_lines(first, first->count),
                  .state = {.plan = plan, .own = memory_zeroed(kind->steering.state_size, 1)},
                  .inputs = memory_zeroed((size_t)plan->job_count + 2, kind->steering.input_size)};
    for (int i = 0; i < journal->file_count; i++) {
        const Schema *schema = kind->tables[i].schema;
        journal->files[i] = (RawFile){.schema = schema,
                                      .folder = folder,
                                      .path = folder_path(folder, schema->file),
                                      .descriptor = -1,
                                      .columns = schema->count};
    }
    return marks_read(kind, folder, &journal->marks, error) && stored_jobs_find(journal, error);
}

void journal_close(Journal *journal) {
    for (RawFile *file = journal->files; file < journal->files + journal->file_count; file++) {
        if (file->descriptor >= 0) close(file->descriptor);
        free(file->path);
    }
    if (journal->plan && journal->plan->kind->steering.free_state)
        journal->plan->kind->steering.free_state(journal->state.own);
    free(journal->state.own);
    free(journal->inputs);
    free(journal->states);
    csv_file_close(journal->splitter);
    *journal = (Journal){0};
}

/* The marks of a file that was overwritten would keep the run from ever going on. */
static bool guard(Journal *journal, Error *error) {
    journal->last_guard = clock_seconds();
    for (RawFile *file = journal->files; file < journal->files + journal->file_count; file++) {
        if (raw_file_guard(file, error)) continue;
        journal->is_overwritten |= file->is_overwritten;
        if (journal->is_overwritten) folder_remove(journal->folder, MARKS_FILE);
        return false;
    }
    return true;
}

static bool sync_files(Journal *journal, bool is_final, Error *error) {
    Marks *marks = &journal->marks;
    bool ok = guard(journal, error);
    bool has_changed =
        !marks->are_stored || marks->are_final != is_final || marks->are_of_other_plan;
    for (int i = 0; ok && i < journal->file_count; i++) {
        if (marks_are_same(journal->files[i].end, marks->files[i])) continue;
        has_changed = true;
        marks->build = machine_build_hash();
        ok = raw_file_sync(&journal->files[i], error);
    }
    journal->last_sync = clock_seconds();
    if (!ok || !has_changed) return ok;

    *marks = (Marks){.are_stored = true, .are_final = is_final, .build = marks->build};
    for (int i = 0; i < journal->file_count; i++)
        marks->files[i] = journal->files[i].end;
    return marks_save(journal->plan->kind, journal->folder, marks, error);
}

bool journal_open(Journal *journal, Error *error) {
    for (int i = 0; i < journal->file_count; i++)
        if (!raw_file_open(&journal->files[i], error)) return false;
    const bool is_complete = journal->done_count == journal->plan->job_count;
    return sync_files(journal, is_complete, error);
}

bool journal_finish(Journal *journal, Error *error) { return sync_files(journal, true, error); }

static bool see_row(void *context, const void *row, Error *error) {
    RunState *state = context;
    return state->plan->kind->steering.see(state, row, error);
}

bool journal_see(Journal *journal, CsvFile *splitter, long job, const char *lines, size_t length,
                 Error *error) {
    /* A stored job may be done again in a spot check, and then needs the inputs that it had. */
    if (journal->plan->kind->steering.input_size) journal_decide(journal, job);
    journal->states[job] = JOB_IS_STORED;
    journal->done_count++;
    journal->state.job = job;
    if (journal->plan->kind->steering.see &&
        !schema_read_lines(journal->files[0].schema, splitter, lines, length, see_row,
                           &journal->state, error))
        return false;
    if (!journal->plan->drops_jobs) return true;
    for (long next = job + 1; journal_decide(journal, next) == JOB_DROPPED; next++) {
        journal->states[next] = JOB_IS_DROPPED;
        journal->done_count++;
        journal->dropped_count++;
    }
    return true;
}

/* The first table's rows go last, so that a job in that file always has its other rows. */
static bool append(Journal *journal, const JobOutput *output, Error *error) {
    Mark before[MAX_RAW_TABLES];
    for (int i = journal->file_count - 1; i >= 0; i--) {
        before[i] = journal->files[i].end;
        if (raw_file_append(&journal->files[i], job_part(output, i), output->lengths[i], error))
            continue;
        if (journal->files[i].is_overwritten) guard(journal, error);
        for (int written = i + 1; written < journal->file_count; written++)
            raw_file_retract(&journal->files[written], before[written]);
        return false;
    }
    return true;
}

bool journal_commit(Journal *journal, const JobOutput *output, Error *error) {
    const double now = clock_seconds();
    if (now - journal->last_guard >= GUARD_SECONDS && !guard(journal, error)) return false;
    if (!append(journal, output, error)) return false;
    if (!journal_see(journal, journal->splitter, output->job, output->bytes, output->lengths[0],
                     error))
        return false;
    if (now - journal->last_sync < SYNC_SECONDS) return true;
    return sync_files(journal, false, error);
}

static char *inputs_of(const Journal *journal, long job) {
    return journal->inputs + (size_t)job * journal->plan->kind->steering.input_size;
}

JobDecision journal_decide(const Journal *journal, long job) {
    const Steering *steering = &journal->plan->kind->steering;
    if (journal->done_count == journal->plan->job_count) return RUN_OVER;
    if (!steering->decide) return JOB_NEEDED;
    return steering->decide(&journal->state, job, inputs_of(journal, job));
}

void journal_copy_inputs(const Journal *journal, long job, void *inputs) {
    memcpy(inputs, inputs_of(journal, job), journal->plan->kind->steering.input_size);
}

Phrase journal_extent(const Journal *journal) {
    const Plan *plan = journal->plan;
    return plan->drops_jobs
               ? phrase("%ld %s", journal->done_count - journal->dropped_count, plan->kind->unit)
               : phrase("%ld of %ld %s", journal->done_count, plan->job_count, plan->kind->unit);
}
