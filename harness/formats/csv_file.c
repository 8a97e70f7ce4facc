#include "harness/formats/csv_file.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/text_file.h"

enum { MOST_TITLE_LINES = 20 };
static const char SEPARATORS[] = ",;\t|";
static const char BAD_QUOTES[] = "a quotation mark is misplaced or not closed";

struct CsvFile {
    TextFile file;
    unsigned char separator;
    char *joined; /* the last row that had several lines */
    char *text;   /* the current row's cells, end to end */
    size_t text_length, text_capacity;
    char **cells;
    size_t cell_count, cell_capacity, header_count;
    int places[CSV_MOST_COLUMNS]; /* where each wanted column is, or -1 */
    bool is_alias[CSV_MOST_COLUMNS];
    const char *wanted[CSV_MOST_COLUMNS];
    CsvColumns columns;
    CsvRow row;
};

static void add_cell(void *text, size_t length, void *context) {
    CsvFile *reader = context;
    if (reader->cell_count == reader->cell_capacity)
        reader->cells = memory_grow(reader->cells, reader->cell_capacity++, sizeof *reader->cells);
    char *cell = reader->text + reader->text_length;
    if (length) memcpy(cell, text, length);
    cell[length] = '\0';
    reader->text_length += length + 1;
    reader->cells[reader->cell_count++] = text_trim(cell);
}

static bool split_quoted_line(CsvFile *reader, const char *line, size_t length) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, reader->separator);
    const bool ok = csv_parse(&parser, line, length, add_cell, NULL, reader) == length &&
                    csv_fini(&parser, add_cell, NULL, reader) == 0;
    csv_free(&parser);
    return ok;
}

static bool split_line(CsvFile *reader, const char *line, size_t length) {
    reader->cell_count = reader->text_length = 0;
    if (length >= reader->text_capacity) {
        free(reader->text);
        reader->text_capacity = 2 * length + 1;
        reader->text = memory_zeroed(reader->text_capacity, 1);
    }
    if (memchr(line, '"', length)) return split_quoted_line(reader, line, length);
    /* Most lines have no quotes, and split several times faster without the parser. */
    const char *last = line + length;
    const char *cell = line;
    while (cell <= last) {
        const char *end = memchr(cell, reader->separator, (size_t)(last - cell));
        if (!end) end = last;
        add_cell((char *)cell, (size_t)(end - cell), reader);
        cell = end + 1;
    }
    return true;
}

/* "Baseline Nodes" is baseline_nodes. */
static bool is_heading(const char *cell, const char *name) {
    for (; *name; cell++, name++)
        if (to_lower(*cell) != to_lower(*name) && !(*cell == ' ' && *name == '_')) return false;
    return !*cell;
}

static int find_heading(const CsvFile *reader, const char *name) {
    for (size_t cell = 0; cell < reader->cell_count; cell++)
        if (is_heading(reader->cells[cell], name)) return (int)cell;
    return -1;
}

/* Returns the first required column that the line lacks, or else the number of columns. */
static int place_columns(CsvFile *reader) {
    const CsvColumns *columns = &reader->columns;
    for (int i = 0; i < columns->count; i++) {
        reader->places[i] = find_heading(reader, columns->names[i]);
        reader->is_alias[i] = reader->places[i] < 0 && columns->aliases[i];
        if (reader->is_alias[i]) reader->places[i] = find_heading(reader, columns->aliases[i]);
        if (reader->places[i] < 0 && columns->is_required[i]) return i;
    }
    return columns->count;
}

/* True if the line, which may begin inside a quoted cell, ends inside one. */
static bool ends_quoted(const char *line, bool is_quoted) {
    for (const char *quote = strchr(line, '"'); quote; quote = strchr(quote + 1, '"')) {
        const char *before = quote;
        while (before > line && before[-1] == ' ')
            before--;
        /* A quote opens at the start of a cell, and reopens as the second of a doubled pair. */
        if (is_quoted)
            is_quoted = false;
        else
            is_quoted = before == line || before[-1] == '"' || strchr(SEPARATORS, before[-1]);
    }
    return is_quoted;
}

/* The line just read, and any that its quoted cells run over. NULL on error. */
static const char *whole_row(CsvFile *reader, Error *error) {
    TextFile *file = &reader->file;
    reader->row.line = file->line_number;
    if (!ends_quoted(file->line, false)) return file->line;
    Draft row;
    FILE *out = draft_begin(&row);
    fputs(file->line, out);
    bool is_quoted = true;
    while (is_quoted && (size_t)ftell(out) <= file->limit && text_file_next(file, error)) {
        fprintf(out, " %s", file->line);
        is_quoted = ends_quoted(file->line, true);
    }
    free(reader->joined);
    reader->joined = draft_take(&row);
    if (!is_quoted) return reader->joined;
    if (!file->failed) {
        error_write(error, ERROR_INPUT, BAD_QUOTES);
        csv_file_blame(reader, error);
        file->failed = true;
    }
    return NULL;
}

static bool find_header(CsvFile *reader, Error *error) {
    TextFile *file = &reader->file;
    int most_found = 0;
    int titles = 0;
    while (titles < MOST_TITLE_LINES && text_file_next(file, error)) {
        /* A header may start with # too: as a column's name, and so without a space after it. */
        const char *line = file->line + strspn(file->line, " ");
        if (line_is_empty(line) || strncmp(line, "# ", 2) == 0) continue;
        titles++;
        line = *line == '#' ? file->line : whole_row(reader, error);
        if (!line) return false;
        for (const char *separator = SEPARATORS; *separator; separator++) {
            reader->separator = (unsigned char)*separator;
            const int found = split_line(reader, line, strlen(line)) ? place_columns(reader) : 0;
            reader->header_count = reader->cell_count;
            if (found == reader->columns.count) return true;
            if (found > most_found) most_found = found;
        }
    }
    if (file->failed) return false;
    const char *alias = reader->columns.aliases[most_found];
    error_write(error, ERROR_INPUT, "%s: no header with a column '%s'", file->name,
                reader->columns.names[most_found]);
    if (alias) error_write_after(error, " or '%s'", alias);
    return false;
}

static bool take_row(CsvFile *reader, const char *line, size_t length, Error *error) {
    if (!split_line(reader, line, length)) return error_set(error, BAD_QUOTES);
    size_t filled = reader->cell_count;
    while (filled && !*reader->cells[filled - 1])
        filled--;
    for (int i = 0; i < reader->columns.count; i++) {
        if (reader->places[i] >= (int)reader->cell_count || filled > reader->header_count)
            return error_set(error, "the row has %zu cells, but the header has %zu",
                             reader->cell_count, reader->header_count);
        reader->wanted[i] = reader->places[i] < 0 ? "" : reader->cells[reader->places[i]];
    }
    return true;
}

CsvFile *csv_file_open_lines(const CsvColumns *columns, int present) {
    CsvFile *file = memory_zeroed(1, sizeof *file);
    *file = (CsvFile){.separator = ',', .header_count = (size_t)present, .columns = *columns};
    file->row = (CsvRow){.names = file->columns.names,
                         .cells = file->wanted,
                         .places = file->places,
                         .is_alias = file->is_alias};
    for (int i = 0; i < columns->count; i++)
        file->places[i] = i < present ? i : -1;
    return file;
}

const CsvRow *csv_file_split(CsvFile *file, const char *line, size_t length, Error *error) {
    return take_row(file, line, length, error) ? &file->row : NULL;
}

CsvFile *csv_file_open(const char *path, const CsvColumns *columns, Error *error) {
    CsvFile *file = csv_file_open_lines(columns, 0);
    if (text_file_open(path, &file->file, error) && find_header(file, error)) return file;
    csv_file_close(file);
    return NULL;
}

void csv_file_close(CsvFile *file) {
    if (!file) return;
    free(file->joined);
    free(file->text);
    free(file->cells);
    text_file_close(&file->file);
    free(file);
}

const CsvRow *csv_file_next(CsvFile *file, Error *error) {
    while (text_file_next(&file->file, error)) {
        const char *line = file->file.line;
        const char *first = line;
        while (*first == ' ')
            first++;
        const bool may_be_comment = *first == '#';
        file->row.may_be_comment = may_be_comment;
        if (line_is_empty(line)) continue;
        if (may_be_comment && (!file->columns.doubts_comments || ends_word(first[1]))) continue;
        line = whole_row(file, error);
        if (!line) break;
        const bool is_joined = line == file->joined;
        if (take_row(file, line, is_joined ? strlen(line) : file->file.length, error))
            return &file->row;
        if (may_be_comment && !is_joined) continue;
        csv_file_blame(file, error);
        file->file.failed = true;
        break;
    }
    return NULL;
}

bool csv_file_failed(const CsvFile *file) { return file->file.failed; }

bool csv_file_blame(const CsvFile *file, Error *error) {
    return error_prefix(error, "%s:%ld", file->file.name, file->row.line);
}

bool csv_file_read(const char *path, const char *const *names, int required, int count,
                   CsvVisitor *visit, void *context, Error *error) {
    CsvColumns columns = {.count = count};
    for (int i = 0; i < count; i++) {
        columns.names[i] = names[i];
        columns.is_required[i] = i < required;
    }
    return csv_file_read_columns(path, &columns, visit, context, error);
}

bool csv_file_read_columns(const char *path, const CsvColumns *columns, CsvVisitor *visit,
                           void *context, Error *error) {
    CsvFile *file = csv_file_open(path, columns, error);
    if (!file) return false;
    bool ok = true;
    while (ok) {
        const CsvRow *row = csv_file_next(file, error);
        if (!row) break;
        ok = visit(context, row, error);
        if (!ok) csv_file_blame(file, error);
    }
    ok = ok && !csv_file_failed(file);
    csv_file_close(file);
    return ok;
}

static bool read_real(const char *cell, double *value) {
    char text[64];
    snprintf(text, sizeof text, "%s", cell);
    char *comma = strchr(text, ',');
    if (comma) *comma = '.';
    char *end;
    *value = strtod(text, &end);
    return end > text && !*end && isfinite(*value);
}

bool csv_same_cell(const char *a, const char *b) {
    /* Long rows of digits, such as positions, differ in more than a double holds. */
    enum { EXACT_DIGITS = 15 };
    if (strcmp(a, b) == 0) return true;
    if (strlen(a) > EXACT_DIGITS || strlen(b) > EXACT_DIGITS) return false;
    double x, y;
    return read_real(a, &x) && read_real(b, &y) && x == y;
}

bool csv_check_unrounded(const char *column, const char *cell, Error *error) {
    const bool is_rounded = *cell && !cell[text_rounded_length(cell)];
    if (!is_rounded) return true;
    return error_set(
        error, "a spreadsheet has rounded this %s to the number %.40s; keep the column as text",
        column, cell);
}

bool csv_number(const CsvRow *row, int column, double *value, Error *error) {
    if (read_real(row->cells[column], value) && *value >= 0) return true;
    return error_set(error, "%s must be a number of 0 or more, not '%.40s'", row->names[column],
                     row->cells[column]);
}

bool csv_signed_number(const CsvRow *row, int column, double *value, Error *error) {
    if (read_real(row->cells[column], value)) return true;
    return error_set(error, "%s must be a number, not '%.40s'", row->names[column],
                     row->cells[column]);
}

/* 12.0 is 12, but 12.000 may be twelve thousand. */
static bool is_zero_fraction(const char *text) {
    if (*text != '.' && *text != ',') return false;
    return strcmp(text + 1, "0") == 0 || strcmp(text + 1, "00") == 0;
}

bool csv_integer(const CsvRow *row, int column, int64_t min, int64_t max, int64_t *value,
                 Error *error) {
    const char *rest = row->cells[column];
    const bool is_in_range = text_take_integer(&rest, value) && *value >= min && *value <= max;
    if (is_in_range && (!*rest || is_zero_fraction(rest))) return true;
    if (max == INT64_MAX)
        return error_set(error,
                         "%s must be a whole number of %lld or more, in plain digits, not '%.40s'",
                         row->names[column], (long long)min, row->cells[column]);
    return error_set(error, "%s must be a whole number from %lld to %lld, not '%.40s'",
                     row->names[column], (long long)min, (long long)max, row->cells[column]);
}
