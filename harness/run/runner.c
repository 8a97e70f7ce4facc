#include "harness/run/runner.h"

#include <stdlib.h>

#include "harness/os/console.h"
#include "harness/run/job.h"
#include "harness/run/warnings.h"
#include "harness/run/workers/cluster.h"
#include "harness/run/workers/pool.h"

/* How far the workers may get ahead of a slow job. What they do meanwhile waits in memory. */
enum { WIDEST_WINDOW = 4096 };

enum { MOST_NOTES = 5 };

typedef struct {
    Journal *journal;
    long first, last; /* the next job to commit, and the last that was handed out */
    long window;
    JobOutput *waiting[WIDEST_WINDOW]; /* by job, modulo the window */
    int notes;
    Progress progress;
} Runner;

static long first_missing(const Journal *journal, long job) {
    while (journal_is_done(journal, job))
        job++;
    return job;
}

bool runner_is_finished(const Journal *journal) {
    return journal_decide(journal, first_missing(journal, 1)) == RUN_OVER;
}

static bool is_over(void *context) {
    const Runner *runner = context;
    return journal_decide(runner->journal, runner->first) == RUN_OVER;
}

static long next_job(void *context) {
    Runner *runner = context;
    const Journal *journal = runner->journal;
    while (!is_over(runner)) {
        const long job = first_missing(journal, runner->last + 1);
        if (job > journal->plan->job_count) break;
        const JobDecision decision = journal_decide(journal, job);
        const long window = decision == JOB_NOT_YET ? 1 : runner->window;
        if (job - runner->first >= window) return JOB_LATER;
        runner->last = job;
        if (decision == JOB_NEEDED || decision == JOB_NOT_YET) return job;
    }
    return 0;
}

static void give_inputs(void *context, long job, void *inputs) {
    journal_copy_inputs(((const Runner *)context)->journal, job, inputs);
}

static bool commit(Runner *runner, const JobOutput *output, Error *error) {
    if (!warnings_keep(runner->journal->folder, job_part(output, PART_WARNINGS),
                       output->lengths[PART_WARNINGS], error))
        return false;
    if (!journal_commit(runner->journal, output, error)) return false;
    if (output->lengths[PART_NOTES]) {
        runner->notes++;
        if (runner->notes <= MOST_NOTES)
            console_note(
                "%.*s%s", (int)output->lengths[PART_NOTES] - 1, job_part(output, PART_NOTES),
                runner->notes == MOST_NOTES ? " (any more are only in the raw files)" : "");
    }
    progress_advance(&runner->progress);
    return true;
}

/* A job's decision is asked again at its turn, so that the rows are the same with any workers. */
static bool commit_in_order(Runner *runner, Error *error) {
    const Journal *journal = runner->journal;
    for (;;) {
        const JobDecision decision = journal_decide(journal, runner->first);
        if (decision == RUN_OVER) break;
        JobOutput **output = &runner->waiting[runner->first % runner->window];
        if (decision == JOB_SKIPPED) {
            free(*output);
            *output = job_skip(journal->plan, runner->first);
        }
        if (!*output) break;
        if (!commit(runner, *output, error)) return false;
        for (; journal_is_done(journal, runner->first); runner->first++) {
            output = &runner->waiting[runner->first % runner->window];
            if (!*output || (*output)->job != runner->first) continue;
            free(*output);
            *output = NULL;
        }
    }
    return true;
}

/* After a stop, the jobs that waited for a slower one need not be lost. */
static bool commit_waiting(Runner *runner, Error *error) {
    for (long job = runner->first; job <= runner->last; job++) {
        const JobOutput *output = runner->waiting[job % runner->window];
        if (output && !commit(runner, output, error)) return false;
    }
    return true;
}

static bool collect(void *context, JobOutput *output, Error *error) {
    Runner *runner = context;
    if (output->job < runner->first)
        free(output); /* it was skipped meanwhile */
    else
        runner->waiting[output->job % runner->window] = output;
    return commit_in_order(runner, error);
}

static Phrase remark_on(const void *state) {
    const Steering *steering = &((const RunState *)state)->plan->kind->steering;
    return steering->remark ? steering->remark(state) : (Phrase){""};
}

bool runner_run(Journal *journal, bool uses_cluster, Error *error) {
    const Plan *plan = journal->plan;
    /* A lone worker that is being timed waits while its rows are written. */
    const bool is_alone = plan->kind->timing != TIMES_NOTHING && plan->workers == 1;
    Runner runner = {.journal = journal,
                     .first = first_missing(journal, 1),
                     .window = is_alone && !uses_cluster ? 1 : WIDEST_WINDOW};
    if (journal->done_count) console_note("going on after %s", journal_extent(journal).text);
    runner.progress = progress_begin(plan->kind->command->name,
                                     plan->drops_jobs ? 0 : plan->job_count, plan->kind->unit);
    runner.progress.remark = remark_on;
    runner.progress.context = &journal->state;
    progress_skip(&runner.progress, journal->done_count - journal->dropped_count);

    const Queue queue = {.context = &runner,
                         .collect = collect,
                         .next = next_job,
                         .give_inputs = plan->kind->steering.input_size ? give_inputs : NULL,
                         .is_over = is_over};
    PlayerCache cache = {.plan = plan};
    const Work work = job_work(&cache);
    bool ok = commit_in_order(&runner, error);
    if (ok)
        ok = uses_cluster ? cluster_lead(&queue, error)
                          : pool_run(&queue, &work, plan->workers, error);
    if (ok && plan->takes_any_order) ok = commit_waiting(&runner, error);
    progress_clear(&runner.progress);
    for (long i = 0; i < runner.window; i++)
        free(runner.waiting[i]);
    Error later; /* what was committed before a failure is marked all the same */
    return journal_finish(journal, ok ? error : &later) && ok;
}
