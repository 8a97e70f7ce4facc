/* Buffers a table's rows for standard output, without losing them to Ctrl-C. A write for each row
 * would add half to the cost of a tiny search. The commands that use this cannot stop in
 * mid-search, so the handler of SIGINT and SIGTERM writes out the buffer and ends the program. */
#pragma once

#include "harness/formats/table/schema.h"

/* In place of schema_begin_without and table_end. A failed write shows in ferror(stdout). */
Table rows_open(const Schema *schema, ColumnSet omitted, TableStyle style);
void rows_close(Table *table);

/* Around each row, or several. A signal waits for the end, so that no row is torn. */
void rows_begin(void);
void rows_end(void);
