#include "harness/run/spot_check.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "harness/os/interrupt.h"
#include "harness/run/job.h"
#include "harness/run/row_check.h"
#include "harness/run/workers/pool.h"

enum { MOST_JOBS = 48 };

/* No further job starts after this. */
static const double MOST_SECONDS = 20;

typedef struct {
    const Journal *journal;
    long jobs[MOST_JOBS];
    int count, handed_out;
    double deadline;
    Draft tables[MAX_RAW_TABLES];
} Sample;

/* The last and the first come first, and the others then halve the gaps. */
static void choose_jobs(const Journal *journal, Sample *sample) {
    long *stored = memory_zeroed((size_t)journal->done_count, sizeof *stored);
    long count = 0;
    for (long job = 1; job <= journal->plan->job_count; job++)
        if (journal->states[job] == JOB_IS_STORED) stored[count++] = job;

    sample->jobs[sample->count++] = stored[count - 1];
    stored[count - 1] = 0;
    for (long stride = count; stride > 0; stride /= 2) {
        for (long i = 0; i < count && sample->count < MOST_JOBS; i += stride) {
            if (stored[i]) sample->jobs[sample->count++] = stored[i];
            stored[i] = 0;
        }
    }
    free(stored);
}

static long next_job(void *context) {
    Sample *sample = context;
    if (sample->handed_out == sample->count || clock_seconds() > sample->deadline) return 0;
    return sample->jobs[sample->handed_out++];
}

static void give_inputs(void *context, long job, void *inputs) {
    journal_copy_inputs(((const Sample *)context)->journal, job, inputs);
}

static bool collect(void *context, JobOutput *output, Error *error UNUSED) {
    Sample *sample = context;
    for (int i = 0; i < MAX_RAW_TABLES; i++)
        fwrite(job_part(output, i), 1, output->lengths[i], sample->tables[i].out);
    free(output);
    return true;
}

static bool repeat_sample(const Journal *journal, const char *scratch, Error *error) {
    const Plan *plan = journal->plan;
    Sample sample = {.journal = journal, .deadline = clock_seconds() + MOST_SECONDS};
    choose_jobs(journal, &sample);
    for (int i = 0; i < MAX_RAW_TABLES; i++)
        draft_begin(&sample.tables[i]);
    for (int i = 0; i < journal->file_count; i++)
        schema_begin(journal->files[i].schema, sample.tables[i].out, TABLE_CSV);

    PlayerCache cache = {.plan = plan};
    const Work work = job_work(&cache);
    const Queue queue = {
        .context = &sample, .collect = collect, .next = next_job, .give_inputs = give_inputs};
    bool ok = pool_run(&queue, &work, plan->workers, error);
    if (ok && interrupt_is_raised()) ok = error_fail(error, "interrupted");
    for (int i = 0; ok && i < journal->file_count; i++) {
        const char *text = draft_text(&sample.tables[i]);
        ok = folder_save(scratch, journal->files[i].schema->file, text, strlen(text), error);
    }
    for (int i = 0; i < MAX_RAW_TABLES; i++)
        draft_discard(&sample.tables[i]);
    return ok;
}

static bool has_repeated_a_result(const Coverage *coverage) {
    for (int i = 0; i < coverage->schema->count; i++)
        if (coverage->schema->columns[i].role == ROLE_RESULT && coverage->cells[i][REPEATS])
            return true;
    return false;
}

static bool compare_sample(const Journal *journal, const char *scratch, bool *has_repeated,
                           Error *error) {
    const Plan *plan = journal->plan;
    Comparison comparison = {.plan = plan,
                             .folder = journal->folder,
                             .fresh_folder = scratch,
                             .is_of_sample = true,
                             .variations = memory_zeroed((size_t)plan->job_count + 1, 1)};
    bool ok = true;
    for (int i = 0; ok && i < journal->file_count; i++) {
        comparison.whole_rows[i] = journal->files[i].stored_rows;
        Coverage coverage;
        ok = compare_raw_table(&comparison, i, &coverage, error);
        *has_repeated |= has_repeated_a_result(&coverage);
    }
    free(comparison.variations);
    if (ok) return true;
    const Error cause = *error;
    return error_set(error,
                     "%.600s. So these rows are not of this experiment, or an engine has changed. "
                     "The run cannot go on, and nothing was changed",
                     cause.message);
}

bool spot_check(const Journal *journal, bool *has_repeated, Error *error) {
    char *scratch = folder_create_scratch(error);
    if (!scratch) return false;
    const bool ok = repeat_sample(journal, scratch, error) &&
                    compare_sample(journal, scratch, has_repeated, error);
    folder_remove_scratch(scratch);
    return ok;
}
