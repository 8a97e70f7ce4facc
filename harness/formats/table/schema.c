#include "harness/formats/table/schema.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "harness/os/folder.h"

typedef union {
    const char *text;
    int64_t integer;
    double real;
} Value;
_Static_assert(sizeof(Value) == MEMBER_BYTES, "a member is a Value");

static bool has_column(const Table *table, const Schema *schema, int index) {
    if (table->omitted >> index & 1) return false;
    return table->style == TABLE_CSV || !schema->columns[index].is_detail;
}

Table schema_begin_without(const Schema *schema, ColumnSet omitted, FILE *out, TableStyle style) {
    Table table = table_begin_bare(out, style, 0);
    table.omitted = omitted;
    for (int i = 0; i < schema->count; i++) {
        if (!has_column(&table, schema, i)) continue;
        table.holds_figures[table.columns] = schema->columns[i].type == TYPE_REAL;
        table.tips[table.columns++] = schema->columns[i].meaning;
    }
    for (int i = 0; i < schema->count; i++)
        if (has_column(&table, schema, i)) table_text(&table, schema->columns[i].name);
    return table;
}

Table schema_begin(const Schema *schema, FILE *out, TableStyle style) {
    return schema_begin_without(schema, 0, out, style);
}

static void write_value(const Column *column, Value value, Table *table) {
    if (column->type == TYPE_TEXT && column->is_foreign)
        table_foreign_text(table, value.text);
    else if (column->type == TYPE_TEXT)
        table_text(table, value.text);
    else if (column->type == TYPE_INTEGER)
        table_integer_if(table, value.integer != UNKNOWN, value.integer);
    else if (column->type == TYPE_WORD)
        table_text(table, value.integer == UNKNOWN ? "" : column->words[value.integer]);
    else if (column->is_as_given)
        table_number(table, value.real);
    else if (column->show && table->style != TABLE_CSV)
        table_text(table, column->show(value.real).text);
    else if (column->role == ROLE_TIME && !isnan(value.real))
        table_seconds(table, value.real);
    else
        table_real(table, value.real,
                   table->style == TABLE_CSV ? column->decimals : column->shown_decimals);
}

void schema_write(const Schema *schema, const void *row, Table *table) {
    for (int i = 0; i < schema->count; i++) {
        if (!has_column(table, schema, i)) continue;
        Value value;
        memcpy(&value, (const char *)row + i * MEMBER_BYTES, sizeof value);
        write_value(&schema->columns[i], value, table);
    }
}

static CsvColumns wanted_columns(const Schema *schema, Presence optional) {
    CsvColumns wanted = {.count = schema->count};
    for (int i = 0; i < schema->count; i++) {
        wanted.names[i] = schema->columns[i].name;
        wanted.is_required[i] = schema->columns[i].presence < optional;
    }
    return wanted;
}

CsvFile *schema_open(const Schema *schema, const char *path, Presence optional, Error *error) {
    const CsvColumns wanted = wanted_columns(schema, optional);
    return csv_file_open(path, &wanted, error);
}

CsvFile *schema_open_lines(const Schema *schema, int count) {
    const CsvColumns wanted = wanted_columns(schema, ADDED_LATER);
    return csv_file_open_lines(&wanted, count);
}

static bool parse_word(const Column *column, const char *cell, int64_t *index, Error *error) {
    const char *const *words = column->words;
    for (*index = 0; words[*index]; ++*index)
        if (!strcasecmp(cell, words[*index])) return true;
    /* A spreadsheet may have saved 0.5 as 0,50. Comparing numbers is slow, so it comes second. */
    for (*index = 0; words[*index]; ++*index)
        if (csv_same_cell(cell, words[*index])) return true;
    char choices[200] = "";
    for (int i = 0; words[i]; i++) {
        const char *separator = "";
        if (i > 0) separator = words[i + 1] ? ", " : " or ";
        const size_t length = strlen(choices);
        snprintf(choices + length, sizeof choices - length, "%s%s", separator, words[i]);
    }
    return error_set(error, "%s must be %s, not '%.40s'", column->name, choices, cell);
}

static bool parse_value(const Column *column, const CsvRow *cells, int index, Value *value,
                        Error *error) {
    const char *cell = cells->cells[index];
    if (column->type == TYPE_TEXT)
        value->text = cell;
    else if (!*cell && column->presence != ALWAYS_FILLED)
        *value = column->type == TYPE_REAL ? (Value){.real = NAN} : (Value){.integer = UNKNOWN};
    else if (column->is_as_given)
        return csv_signed_number(cells, index, &value->real, error);
    else if (column->type == TYPE_REAL)
        return csv_number(cells, index, &value->real, error);
    else if (column->type == TYPE_WORD)
        return parse_word(column, cell, &value->integer, error);
    else
        return csv_integer(cells, index, column->min, column->max ? column->max : INT64_MAX,
                           &value->integer, error);
    return true;
}

bool schema_parse(const Schema *schema, const CsvRow *cells, AnyRow *row, Error *error) {
    for (int i = 0; i < schema->count; i++) {
        Value value = {0};
        if (!parse_value(&schema->columns[i], cells, i, &value, error)) return false;
        memcpy(row->bytes + i * MEMBER_BYTES, &value, sizeof value);
    }
    return true;
}

bool schema_read_lines(const Schema *schema, CsvFile *splitter, const char *lines, size_t length,
                       RowVisitor *visit, void *context, Error *error) {
    const char *last = lines + length;
    while (lines < last) {
        const char *end = memchr(lines, '\n', (size_t)(last - lines));
        const CsvRow *cells = csv_file_split(splitter, lines, (size_t)(end - lines), error);
        if (!cells) return false;
        AnyRow row;
        if (!schema_parse(schema, cells, &row, error)) return false;
        if (!visit(context, &row, error)) return false;
        lines = end + 1;
    }
    return true;
}

bool schema_read_file(const Schema *schema, const char *path, RowVisitor *visit, void *context,
                      Error *error) {
    CsvFile *file = schema_open(schema, path, MAY_BE_ABSENT, error);
    if (!file) return false;
    bool ok = true;
    AnyRow row;
    while (ok) {
        const CsvRow *cells = csv_file_next(file, error);
        if (!cells) break;
        ok = schema_parse(schema, cells, &row, error) && visit(context, &row, error);
        if (!ok) csv_file_blame(file, error);
    }
    ok = ok && !csv_file_failed(file);
    csv_file_close(file);
    return ok;
}

bool schema_read(const Schema *schema, const char *folder, RowVisitor *visit, void *context,
                 Error *error) {
    char *path = folder_path(folder, schema->file);
    const bool ok = schema_read_file(schema, path, visit, context, error);
    free(path);
    return ok;
}
