/* Rows of cells, written as CSV as they come, or kept and then aligned for reading, in a terminal
 * or on a page. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/compiler.h"

typedef enum { TABLE_CSV, TABLE_ALIGNED, TABLE_HTML, TABLE_LATEX } TableStyle;

enum { TABLE_MOST_TIPS = 24 };

typedef struct {
    FILE *out;
    TableStyle style;
    int columns;
    size_t cell_count;
    char **cells;                        /* unless it is CSV */
    const char *tips[TABLE_MOST_TIPS];   /* what the first columns mean, on a page; or NULL */
    bool holds_figures[TABLE_MOST_TIPS]; /* also those with a unit */
    uint32_t omitted;                    /* the ColumnSet that schema_write leaves out */
} Table;

/* `header` is the column names with commas between them. */
Table table_begin(FILE *out, TableStyle style, const char *header);

/* The caller supplies the first row, or none if it only adds rows to a CSV file. */
Table table_begin_bare(FILE *out, TableStyle style, int columns);

/* Each adds the next cell; a row ends when it is full. */
void table_text(Table *table, const char *text);
/* For text from another program: a leading =, +, - or @ gets a quote before it, so that no
 * spreadsheet runs it. */
void table_foreign_text(Table *table, const char *text);
void table_printf(Table *table, const char *format, ...) PRINTF_LIKE(2);
void table_count(Table *table, uint64_t count);

/* An empty cell unless `known`. */
void table_integer_if(Table *table, bool known, int64_t value);

/* An empty cell for NaN or an infinity, which stand for an unknown figure. */
void table_real(Table *table, double value, int decimals);
void table_number(Table *table, double value); /* with the digits that it needs */

void table_seconds(Table *table, double seconds);

/* Prints a table that is not CSV, and frees it. */
void table_end(Table *table);

/* The same in two steps, for a table that is shown in several places. */
void table_print(const Table *table, FILE *out, TableStyle style);
void table_free(Table *table);
