/* Compares a folder's CSV file with one that was just made, cell by cell. */
#pragma once

#include "harness/run/coverage.h"

/* It lasts over a folder's files, since the first raw table tells how each job may vary. */
typedef struct {
    const Plan *plan;
    const char *folder, *fresh_folder;
    uint8_t *variations; /* by job */
    bool has_timeouts, lacks_raw_file;
    bool is_of_sample;               /* the fresh files have only some of the jobs */
    long whole_rows[MAX_RAW_TABLES]; /* for a sample: those of whole jobs in the folder */
} Comparison;

/* Each fails at the first difference. */
bool compare_raw_table(Comparison *comparison, int index, Coverage *coverage, Error *error);
bool compare_summary(Comparison *comparison, const Sheet *summary, Coverage *coverage,
                     Error *error);
