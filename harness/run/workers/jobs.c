#include "harness/run/workers/jobs.h"

#include <string.h>

#include "base/memory.h"

void job_parts_begin(JobParts *parts) {
    for (int i = 0; i < JOB_PARTS; i++)
        draft_begin(&parts->drafts[i]);
}

JobOutput *job_parts_pack(JobParts *parts, long job) {
    size_t size = sizeof(JobOutput);
    for (Draft *draft = parts->drafts; draft < parts->drafts + JOB_PARTS; draft++) {
        fflush(draft->out);
        size += draft->length;
    }
    JobOutput *output = memory_zeroed(size, 1);
    output->job = job;
    for (int i = 0; i < JOB_PARTS; i++) {
        output->lengths[i] = parts->drafts[i].length;
        memcpy((char *)job_part(output, i), parts->drafts[i].text, output->lengths[i]);
        draft_cut(&parts->drafts[i], 0);
    }
    return output;
}

JobOutput *job_parts_end(JobParts *parts, long job) {
    JobOutput *output = job_parts_pack(parts, job);
    for (int i = 0; i < JOB_PARTS; i++)
        draft_discard(&parts->drafts[i]);
    return output;
}
