/* A run's raw files, which hold each job whole or not at all, however the run has ended.
 *
 * At each sync, run.marks records how far each file reaches. What lies past its mark may be the
 * remains of a kill or a power cut, and unfinished jobs are moved out of it. What lies before is
 * never changed: a file that does not match its mark has been edited, and the run does not go on.
 */
#pragma once

#include "harness/run/kind.h"
#include "harness/run/raw_file.h"

typedef enum { JOB_IS_OPEN, JOB_IS_STORED, JOB_IS_DROPPED } JobState;

typedef struct {
    const Plan *plan;
    const char *folder;
    RawFile files[MAX_RAW_TABLES];
    Marks marks;
    int file_count;
    bool is_overwritten;            /* so that some of the jobs that count as done may be gone */
    uint8_t *states;                /* a JobState by job */
    long done_count, dropped_count; /* the dropped are among the done */
    CsvFile *splitter;              /* of the first table's lines, as jobs write them */
    RunState state;
    char *inputs; /* by job, as they were last decided */
    double last_guard, last_sync;
} Journal;

/* Finds the jobs that the folder holds, and changes nothing. Close it even if this fails. */
bool journal_read(const Plan *plan, const char *folder, Journal *journal, Error *error);

/* Then makes or mends the files, for committing. */
bool journal_open(Journal *journal, Error *error);
void journal_close(Journal *journal);

bool journal_commit(Journal *journal, const JobOutput *output, Error *error);

/* After the last commit. Some file systems tell of a full disk only now. */
bool journal_finish(Journal *journal, Error *error);

static inline bool journal_is_done(const Journal *journal, long job) {
    return journal->states[job] != JOB_IS_OPEN;
}

/* Such as "12 of 240 games". */
Phrase journal_extent(const Journal *journal);

JobDecision journal_decide(const Journal *journal, long job);

/* For Queue.give_inputs, of a job that is stored or has been decided on. */
void journal_copy_inputs(const Journal *journal, long job, void *inputs);

/* Shows the kind a job's lines of the first table. */
bool journal_see(Journal *journal, CsvFile *splitter, long job, const char *lines, size_t length,
                 Error *error);
