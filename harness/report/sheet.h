/* A report's table, and how it is shown to readers. */
#pragma once

#include "base/draft.h"
#include "harness/formats/table/schema.h"
#include "harness/model/language.h"

/* Its rows are CSV if it is a summary file, or else cells to be aligned. */
typedef struct {
    Schema schema;  /* without columns, if the kind writes the cells itself */
    Schema written; /* of a summary: the columns that its file has. It owns them */
    Table table;
    Draft csv;
    const char *caption;  /* or NULL */
    bool is_for_page;     /* it would crowd a terminal */
    bool is_answer;       /* a page has it at the top */
    Release corrected_in; /* earlier ones made other rows of the same raw files */
} Sheet;

static inline void sheet_add(Sheet *sheet, const void *row) {
    schema_write(&sheet->schema, row, &sheet->table);
}

/* The column is shown, and needs a line of the legend. */
static inline bool sheet_explains(const Sheet *sheet, int column) {
    return sheet->schema.columns[column].is_in_legend && !(sheet->table.omitted >> column & 1);
}

static inline int sheet_rows(const Sheet *sheet) {
    return (int)(sheet->table.cell_count / (size_t)sheet->table.columns) - 1;
}

/* The tips and the figures. */
void sheet_translate(Sheet *sheet, Language language);

/* In words, for a page or a paper. A terminal has the names of the CSV files. */
Phrase column_heading(const Column *column, Language language);

/* So many rows from `first`, under such headings. */
void sheet_print(const Sheet *sheet, int first, int count, TableStyle style, Language language,
                 FILE *out);
