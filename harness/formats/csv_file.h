/* Reads a CSV file by column name, also after a spreadsheet has saved it again: with semicolons
 * or tabs, decimal commas, quotes, other letter case or a title above the header. A line break in
 * a quoted cell reads as a space. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { CSV_MOST_COLUMNS = 24 }; /* that a reader asks for; the file may have more */

/* The wanted columns' cells, in the order asked for. A missing optional column reads as "". */
typedef struct {
    const char *const *names;
    const char *const *cells;
    const int *places;    /* among the file's columns, or -1 */
    const bool *is_alias; /* the file has the column under its other name */
    long line;            /* on which the row begins */
    bool may_be_comment;
} CsvRow;

static inline bool csv_has(const CsvRow *row, int column) { return row->places[column] >= 0; }

typedef bool CsvVisitor(void *context, const CsvRow *row, Error *error);

/* Calls `visit` for each row. Of the `count` columns, the first `required` must be there. Errors,
 * the visitor's too, get the file and line. */
bool csv_file_read(const char *path, const char *const *names, int required, int count,
                   CsvVisitor *visit, void *context, Error *error);

typedef struct {
    const char *names[CSV_MOST_COLUMNS];
    const char *aliases[CSV_MOST_COLUMNS]; /* for a file that lacks the name; or NULL */
    bool is_required[CSV_MOST_COLUMNS];
    int count;
    bool
        doubts_comments; /* a whole row is given even if it starts with #, unless a space follows */
} CsvColumns;

bool csv_file_read_columns(const char *path, const CsvColumns *columns, CsvVisitor *visit,
                           void *context, Error *error);

/* The same a row at a time. NULL on error. */
typedef struct CsvFile CsvFile;
CsvFile *csv_file_open(const char *path, const CsvColumns *columns, Error *error);
void csv_file_close(CsvFile *file);

/* The row lasts until the next call. NULL at the end, and on error. */
const CsvRow *csv_file_next(CsvFile *file, Error *error);
bool csv_file_failed(const CsvFile *file);

/* Puts the file and the row's line before the error, and is false. */
bool csv_file_blame(const CsvFile *file, Error *error);

/* For lines that plymeter has written itself, which have the first `present` of the columns. A
 * line's length leaves out its end. NULL on error. */
CsvFile *csv_file_open_lines(const CsvColumns *columns, int present);
const CsvRow *csv_file_split(CsvFile *file, const char *line, size_t length, Error *error);

/* True for the same text, or for the same number with another decimal mark or trailing zeros. */
bool csv_same_cell(const char *a, const char *b);

/* Refuses a cell such as 2.25E+36, for a column in which every digit matters. */
bool csv_check_unrounded(const char *column, const char *cell, Error *error);

/* A number of 0 or more. */
bool csv_number(const CsvRow *row, int column, double *value, Error *error);
bool csv_signed_number(const CsvRow *row, int column, double *value, Error *error);
bool csv_integer(const CsvRow *row, int column, int64_t min, int64_t max, int64_t *value,
                 Error *error);
