#include "harness/run/row_check.h"

#include <search.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/os/folder.h"
#include "harness/run/older.h"

/* A new row that the stored file has not come to yet. */
typedef struct {
    char *key;
    char *cells[CSV_MOST_COLUMNS];
    AnyRow values;
} FreshRow;

/* A folder of 1.0 has its games in the order in which they finished, and a spreadsheet may have
 * sorted a file. Both files are read once, and only the rows between them are kept. */
typedef struct {
    Comparison *comparison;
    const RawTable *table; /* NULL for a summary */
    Coverage *coverage;
    CsvFile *stored, *fresh;
    Release release; /* whose faults are excused */
    long stored_rows, fresh_rows;
    void *early; /* a search tree of FreshRow */
} Comparer;

/* Names a row, for look-up and for messages: "id 12, ply 3". A summary's rows are named by their
 * number. The caller frees it. */
static char *key_of(const Comparer *comparer, const char *const *cells, long number) {
    const Schema *schema = comparer->coverage->schema;
    if (!comparer->table) return memory_printf("row %ld", number);
    Draft key;
    draft_begin(&key);
    const char *separator = "";
    for (int i = 0; i < schema->count; i++) {
        if (schema->columns[i].role != ROLE_KEY) continue;
        fprintf(key.out, "%s%s %s", separator, schema->columns[i].name, cells[i]);
        separator = ", ";
    }
    return draft_take(&key);
}

static int by_key(const void *a, const void *b) {
    return strcmp(((const FreshRow *)a)->key, ((const FreshRow *)b)->key);
}

static void free_row(void *item) {
    FreshRow *row = item;
    if (!row) return;
    for (int i = 0; i < CSV_MOST_COLUMNS; i++)
        free(row->cells[i]);
    free(row->key);
    free(row);
}

/* NULL at the end, and on error. */
static FreshRow *next_fresh(Comparer *comparer, Error *error) {
    const Schema *schema = comparer->coverage->schema;
    const CsvRow *read = csv_file_next(comparer->fresh, error);
    if (!read) return NULL;
    FreshRow *row = memory_zeroed(1, sizeof *row);
    row->key = key_of(comparer, read->cells, ++comparer->fresh_rows);
    for (int i = 0; i < schema->count; i++)
        row->cells[i] = memory_printf("%s", read->cells[i]);
    const CsvRow kept = {read->names, (const char *const *)row->cells, .places = read->places};
    if (comparer->table) schema_parse(schema, &kept, &row->values, error);
    return row;
}

static FreshRow *take_early(Comparer *comparer, FreshRow *const *node) {
    FreshRow *row = node ? *node : NULL;
    if (row) tdelete(row, &comparer->early, by_key);
    return row;
}

static FreshRow *take_fresh(Comparer *comparer, const FreshRow *wanted, Error *error) {
    FreshRow *row = take_early(comparer, tfind(wanted, &comparer->early, by_key));
    if (row) return row;
    for (;;) {
        row = next_fresh(comparer, error);
        if (!row || by_key(row, wanted) == 0) return row;
        if (!tsearch(row, &comparer->early, by_key)) free_row(row);
    }
}

/* The rows of a job's other tables vary as its first row does, but those before a timeout are in
 * both files and must agree. */
static Tolerance tolerance_of(const Comparer *comparer, const AnyRow *stored, const AnyRow *fresh) {
    Comparison *comparison = comparer->comparison;
    const Kind *kind = comparison->plan->kind;
    const RowPair pair = {.plan = comparison->plan,
                          .stored = stored,
                          .fresh = fresh,
                          .has_timeouts = comparison->has_timeouts};
    Tolerance tolerance = {REPEATS, REPEATS};
    if (!comparer->table) return tolerance;
    if (comparer->table->tolerance) tolerance = comparer->table->tolerance(&pair);
    if (comparison->plan->withholds_programs) {
        if (tolerance.results == VARIES_AS_EXTERNAL) tolerance.results = WAS_WITHHELD;
        if (tolerance.work == VARIES_AS_EXTERNAL) tolerance.work = WAS_WITHHELD;
    }
    comparison->has_timeouts |= tolerance.results == VARIES_BY_TIMEOUT;
    if (kind_table_count(kind) == 1) return tolerance;

    int64_t job;
    memcpy(&job, fresh ? fresh : stored, sizeof job);
    if (job < 1 || job > comparison->plan->job_count) return (Tolerance){REPEATS, REPEATS};
    if (comparer->table == kind->tables)
        comparison->variations[job] = (uint8_t)tolerance.results;
    else if (comparison->variations[job] != VARIES_BY_TIMEOUT || !stored || !fresh)
        tolerance.results = comparison->variations[job];
    return tolerance;
}

static Variation variation_of(const Column *column, Tolerance tolerance) {
    if (column->role == ROLE_KEY || column->role == ROLE_PLANNED) return REPEATS;
    if (column->role == ROLE_TIME) return VARIES_AS_TIME;
    if (tolerance.results != REPEATS || column->role == ROLE_RESULT) return tolerance.results;
    return tolerance.work;
}

static Variation summary_variation(const Comparer *comparer, const Column *column,
                                   bool is_emptied) {
    if (comparer->release < column->corrected_in) return WAS_CORRECTED;
    return comparer->comparison->lacks_raw_file && is_emptied ? LACKS_FILE : REPEATS;
}

static void skip_row(Comparer *comparer, Variation variation) {
    for (int i = 0; i < comparer->coverage->schema->count; i++)
        comparer->coverage->cells[i][variation]++;
}

static bool compare_cells(Comparer *comparer, const CsvRow *stored, const FreshRow *fresh,
                          Tolerance tolerance, Error *error) {
    Coverage *coverage = comparer->coverage;
    for (int i = 0; i < coverage->schema->count; i++) {
        const Column *column = &coverage->schema->columns[i];
        const char *was = stored->cells[i], *is = fresh->cells[i];
        Variation variation;
        if (!csv_has(stored, i))
            variation = LACKS_COLUMN;
        else if (comparer->table)
            variation = variation_of(column, tolerance);
        else
            variation = summary_variation(comparer, column, *was && !*is);
        coverage->cells[i][variation]++;
        if (variation || csv_same_cell(was, is)) continue;
        if (!csv_check_unrounded(column->name, was, error)) return false;
        size_t from = 0; /* a game's moves may differ only far from their start */
        for (size_t at = 0; was[at] == is[at]; at++)
            if (at > 100 && was[at] == ' ') from = at;
        return error_fail(error, "%s is '%s%.200s', but %s '%s%.200s' (%.200s)", column->name,
                          from ? "..." : "", was + from,
                          comparer->table ? "the new run gives" : "the raw files give",
                          from ? "..." : "", is + from, fresh->key);
    }
    return true;
}

static bool compare_row(Comparer *comparer, const CsvRow *stored, Error *error) {
    AnyRow values;
    if (comparer->table && !schema_parse(comparer->coverage->schema, stored, &values, error))
        return false;
    char *key = key_of(comparer, stored->cells, ++comparer->stored_rows);
    FreshRow *fresh = take_fresh(comparer, &(FreshRow){.key = key}, error);
    if (!fresh && comparer->comparison->is_of_sample) {
        free(key);
        return true;
    }
    const Tolerance tolerance = tolerance_of(comparer, &values, fresh ? &fresh->values : NULL);
    if (!fresh) skip_row(comparer, tolerance.results);
    bool ok = !csv_file_failed(comparer->fresh);
    if (ok && fresh)
        ok = compare_cells(comparer, stored, fresh, tolerance, error);
    else if (ok && tolerance.results == REPEATS)
        ok = error_fail(error, "this row is too many, or is there twice (%.200s)", key);
    free_row(fresh);
    free(key);
    return ok;
}

/* What follows the whole jobs may be torn, and is not read. */
static bool is_past_sample(const Comparer *comparer) {
    const Comparison *comparison = comparer->comparison;
    return comparison->is_of_sample &&
           comparer->stored_rows ==
               comparison->whole_rows[comparer->table - comparison->plan->kind->tables];
}

static bool compare_rows(Comparer *comparer, const char *path, Error *error) {
    while (!is_past_sample(comparer)) {
        const CsvRow *row = csv_file_next(comparer->stored, error);
        if (!row) break;
        if (!compare_row(comparer, row, error)) return csv_file_blame(comparer->stored, error);
    }

    /* The fresh rows that are left have no stored partner. */
    bool ok = !csv_file_failed(comparer->stored);
    while (ok) {
        FreshRow *row = take_early(comparer, comparer->early);
        if (!row) row = next_fresh(comparer, error);
        if (!row) break;
        if (tolerance_of(comparer, NULL, &row->values).results == REPEATS)
            ok = error_fail(error,
                            "%.300s lacks a row (%.200s): the run was cut short, or the row was "
                            "removed",
                            path, row->key);
        free_row(row);
    }
    return ok;
}

/* With a `variation`, no row is compared. */
static bool compare_file(Comparison *comparison, const RawTable *table, Release release,
                         Variation variation, Coverage *coverage, Error *error) {
    const Schema *schema = coverage->schema;
    *coverage = (Coverage){.schema = schema, .is_summary = !table};
    char *path = folder_path(comparison->folder, schema->file);
    char *fresh_path = folder_path(comparison->fresh_folder, schema->file);
    if (!folder_has(comparison->folder, schema->file)) variation = LACKS_FILE;
    Comparer comparer = {.comparison = comparison,
                         .table = table,
                         .coverage = coverage,
                         .release = release,
                         .fresh = schema_open(schema, fresh_path, ADDED_LATER, error)};
    bool ok = comparer.fresh;
    while (ok && variation && csv_file_next(comparer.fresh, error))
        skip_row(&comparer, variation);
    if (ok && !variation) {
        comparer.stored = schema_open(schema, path, ADDED_LATER, error);
        ok = comparer.stored && compare_rows(&comparer, path, error);
    }
    ok = ok && !csv_file_failed(comparer.fresh);
    tdestroy(comparer.early, free_row);
    csv_file_close(comparer.stored);
    csv_file_close(comparer.fresh);
    free(path);
    free(fresh_path);
    return ok;
}

bool compare_raw_table(Comparison *comparison, int index, Coverage *coverage, Error *error) {
    const RawTable *table = &comparison->plan->kind->tables[index];
    coverage->schema = table->schema;
    comparison->lacks_raw_file |= !folder_has(comparison->folder, table->schema->file);
    return compare_file(comparison, table, THIS_RELEASE, REPEATS, coverage, error);
}

bool compare_summary(Comparison *comparison, const Sheet *summary, Coverage *coverage,
                     Error *error) {
    coverage->schema = &summary->written;
    if (compare_file(comparison, NULL, THIS_RELEASE, REPEATS, coverage, error)) return true;
    const Release release = older_release_of_table(comparison->folder, &summary->written);
    const Variation variation = release < summary->corrected_in ? WAS_CORRECTED : REPEATS;
    return release < THIS_RELEASE &&
           compare_file(comparison, NULL, release, variation, coverage, error);
}
