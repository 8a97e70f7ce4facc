#include "harness/verify/extent.h"

#include <stdlib.h>

#include "harness/run/experiment_file.h"
#include "harness/run/plan.h"
#include "harness/run/runner.h"

static bool count_row(void *count, const void *row UNUSED, Error *error UNUSED) {
    ++*(long *)count;
    return true;
}

static bool is_cut_short(const Plan *plan, const char *folder) {
    Error ignored;
    if (!plan->kind->steering.decide || !plan->drops_jobs) {
        long rows = 0;
        schema_read(plan->kind->tables[0].schema, folder, count_row, &rows, &ignored);
        return rows < plan->job_count * plan->rows_per_job;
    }
    Journal journal;
    journal_read(plan, folder, &journal, &ignored);
    const bool is_finished = runner_is_finished(&journal);
    journal_close(&journal);
    return !is_finished;
}

Extent extent_of(const char *folder) {
    char *path = folder_path(folder, SETTINGS_FILE);
    Plan plan;
    Extent extent = {0};
    if (experiment_file_plan(path, &(Arguments){0}, FOR_REPEATING, &plan, &(Error){0}))
        extent =
            (Extent){.is_cut_short = is_cut_short(&plan, folder), .drops_jobs = plan.drops_jobs};
    plan_free(&plan);
    free(path);
    return extent;
}
