/* Rows for standard output that outlive Ctrl-C, for commands that cannot stop in mid-search. A
 * write for each row would cost half as much again as a tiny search, so they are gathered, and
 * SIGINT or SIGTERM writes them out before it ends the program. */
#pragma once

#include "harness/formats/table/schema.h"

/* In place of schema_begin_without and table_end. A failed write shows in ferror(stdout). */
Table rows_open(const Schema *schema, ColumnSet omitted, TableStyle style);
void rows_close(Table *table);

/* Around each row, or several. A signal waits for the end, so that no row is torn. */
void rows_begin(void);
void rows_end(void);
