/* A table's declaration. Its rows' type, their writing and reading, going on, `verify` and the
 * page's tooltips all come from one list of columns:
 *
 *     #define COUNT_COLUMNS(COLUMN)                          \
 *         COLUMN(TEXT, game, "the game", .role = ROLE_KEY)   \
 *         COLUMN(REAL, seconds, "wall time", .role = ROLE_TIME)
 *     DECLARE_TABLE(Count, COUNTS, "counts.csv", COUNT_COLUMNS);
 */
#pragma once

#include "harness/formats/csv_file.h"
#include "harness/formats/table/numbers.h"
#include "harness/formats/table/table.h"
#include "harness/model/release.h"

/* An empty cell is "", NaN or UNKNOWN. A WORD is an index into its column's `words`. */
typedef enum { TYPE_TEXT, TYPE_INTEGER, TYPE_REAL, TYPE_WORD } ColumnType;
#define MEMBER_TEXT const char *
#define MEMBER_INTEGER int64_t
#define MEMBER_REAL double
#define MEMBER_WORD int64_t

static const int64_t UNKNOWN = INT64_MIN;
static inline int64_t known_if(bool is_known, int64_t value) { return is_known ? value : UNKNOWN; }

/* In a raw table: whether a second run must give the same cell. */
typedef enum {
    ROLE_RESULT,  /* yes, if the search or game repeats */
    ROLE_KEY,     /* yes, and it tells the rows apart */
    ROLE_PLANNED, /* yes */
    ROLE_WORK,    /* like a result, but only on one thread */
    ROLE_TIME,    /* never; it is in seconds */
} ColumnRole;

typedef enum {
    ALWAYS_FILLED,
    MAY_BE_EMPTY,
    MAY_BE_ABSENT, /* a report does without the column */
    ADDED_LATER,   /* older folders lack it. Such columns come last */
} Presence;

typedef struct {
    const char *name;
    ColumnType type;
    ColumnRole role;
    const char *meaning;
    const char *heading;          /* for readers, where the name is not plain words; or NULL */
    int64_t min, max;             /* of an integer; a max of 0 is none */
    const char *const *words;     /* up to a NULL */
    int decimals, shown_decimals; /* in CSV, and for people */
    Phrase (*show)(double value); /* for people, instead; or NULL */
    Presence presence;
    Release added_in;     /* of a summary's column, if that was after 1.1 */
    Release corrected_in; /* earlier ones made another figure of the same raw files */
    bool is_foreign;      /* text from another program */
    bool is_as_given;     /* a real of either sign, with all of its digits and no more */
    bool is_detail;       /* tables for people leave it out */
    bool is_in_legend;    /* its meaning is printed beside such a table */
} Column;

typedef struct {
    const char *file;
    const Column *columns;
    int count;
} Schema;

/* Every member takes 8 bytes, so a column's index tells where its value is. */
enum { MEMBER_BYTES = 8 };
#define AS_MEMBER(type, name, ...) _Alignas(MEMBER_BYTES) MEMBER_##type name;
#define AS_COLUMN(type, name, ...) {#name, TYPE_##type, .meaning = __VA_ARGS__},
#define COLUMN_INDEX(Row, name) (int)(offsetof(Row, name) / MEMBER_BYTES)
#define SCHEMA(file, COLUMNS)                                                                      \
    { file, (const Column[]){COLUMNS(AS_COLUMN)}, LENGTH(((const Column[]){COLUMNS(AS_COLUMN)})) }

/* Both, for a table that one file keeps to itself. `file` is NULL for one that is only printed. */
#define DECLARE_TABLE(Row, NAME, file, COLUMNS)                                                    \
    typedef struct {                                                                               \
        COLUMNS(AS_MEMBER)                                                                         \
    } Row; /* NOLINT(bugprone-macro-parentheses) */                                                \
    static const Schema NAME = SCHEMA(file, COLUMNS)

/* For a column of a summary. */
#define RATIO .decimals = 4, .show = show_ratio

/* Room for a row of any table. */
typedef struct {
    _Alignas(MEMBER_BYTES) char bytes[CSV_MOST_COLUMNS * MEMBER_BYTES];
} AnyRow;

/* Starts a table with its header. */
Table schema_begin(const Schema *schema, FILE *out, TableStyle style);

/* The same for a command that has some of its columns only with a flag, or for some input. */
typedef uint32_t ColumnSet;
#define COLUMN_BIT(Row, name) ((ColumnSet)1 << COLUMN_INDEX(Row, name))
Table schema_begin_without(const Schema *schema, ColumnSet omitted, FILE *out, TableStyle style);

void schema_write(const Schema *schema, const void *row, Table *table);

/* Opens a CSV file that has at least the columns whose presence is below `optional`. NULL on
 * error. */
CsvFile *schema_open(const Schema *schema, const char *path, Presence optional, Error *error);

/* For csv_file_split, on lines that have the first `count` columns. */
CsvFile *schema_open_lines(const Schema *schema, int count);

/* The row's texts point into the cells. */
bool schema_parse(const Schema *schema, const CsvRow *cells, AnyRow *row, Error *error);

typedef bool RowVisitor(void *context, const void *row, Error *error);

/* Reads whole lines with a splitter from schema_open_lines. */
bool schema_read_lines(const Schema *schema, CsvFile *splitter, const char *lines, size_t length,
                       RowVisitor *visit, void *context, Error *error);

/* Errors, the visitor's too, get the file and line. */
bool schema_read_file(const Schema *schema, const char *path, RowVisitor *visit, void *context,
                      Error *error);

/* The same for the table's file in a folder. */
bool schema_read(const Schema *schema, const char *folder, RowVisitor *visit, void *context,
                 Error *error);
