/* What `verify` has compared in one file, column by column, and what it had to leave out. */
#pragma once

#include "harness/run/kind.h"

typedef struct {
    const Schema *schema;
    bool is_summary;
    long cells[CSV_MOST_COLUMNS][VARIATION_COUNT];
} Coverage;

/* Prints the header, if the style has one. */
void coverage_begin(TableStyle style);

/* `prefix` goes before the file's name. */
void coverage_print(const Coverage *coverage, const char *prefix, TableStyle style);
