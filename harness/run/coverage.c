#include "harness/run/coverage.h"

#include "base/text.h"

static const char *const REASONS[VARIATION_COUNT] = {
    [REPEATS] = "",
    [VARIES_AS_TIME] = "times differ from run to run",
    [VARIES_BY_THREADS] = "threads take turns differently each time",
    [VARIES_BY_TIME_LIMIT] = "a time limit ends searches differently each time",
    [VARIES_AS_EXTERNAL] = "another program need not repeat itself",
    [WAS_WITHHELD] = "another program was not started; --trust starts it",
    [VARIES_BY_TIMEOUT] = "a search timed out",
    [VARIES_BY_RELEASE] = "the engine has changed since the folder's release",
    [LACKS_COLUMN] = "missing from the folder's file",
    [LACKS_FILE] = "the folder does not have the file",
    [WAS_CORRECTED] = "corrected since the folder's release; 'plymeter report' makes it anew"};

void coverage_begin(TableStyle style) {
    if (style == TABLE_CSV) table_begin(stdout, style, "file,column,rows,status,reason");
}

static void print_rows(const Coverage *file, const char *prefix) {
    Table table = table_begin_bare(stdout, TABLE_CSV, 5);
    for (int column = 0; column < file->schema->count; column++) {
        for (Variation variation = REPEATS; variation < VARIATION_COUNT; variation++) {
            if (!file->cells[column][variation]) continue;
            table_printf(&table, "%s%s", prefix, file->schema->file);
            table_text(&table, file->schema->columns[column].name);
            table_count(&table, (uint64_t)file->cells[column][variation]);
            table_text(&table, variation ? "skipped" : "same");
            table_text(&table, REASONS[variation]);
        }
    }
}

/* Columns that were left out of equally many rows share a line. */
static void print_skipped(const Coverage *file, Variation variation, FILE *out) {
    /* The first column is never left out alone. */
    const long whole_rows = file->cells[0][variation];
    if (whole_rows)
        fprintf(out, "  not compared: any column in %ld row%s (%s)\n", whole_rows,
                text_plural(whole_rows), REASONS[variation]);
    bool is_listed[CSV_MOST_COLUMNS] = {0};
    for (int first = 0; first < file->schema->count; first++) {
        const long rows = file->cells[first][variation];
        if (rows == whole_rows || is_listed[first]) continue;
        fputs("  not compared:", out);
        for (int column = first; column < file->schema->count; column++) {
            if (file->cells[column][variation] != rows) continue;
            fprintf(out, "%s %s", column > first ? "," : "", file->schema->columns[column].name);
            is_listed[column] = true;
        }
        if (rows < file->cells[0][REPEATS]) fprintf(out, " in %ld row%s", rows, text_plural(rows));
        fprintf(out, " (%s)\n", REASONS[variation]);
    }
}

void coverage_print(const Coverage *coverage, const char *prefix, TableStyle style) {
    const long rows = coverage->cells[0][REPEATS];
    if (style == TABLE_CSV) {
        print_rows(coverage, prefix);
    } else {
        printf("%s%s: %ld row%s checked against %s%s\n", prefix, coverage->schema->file, rows,
               text_plural(rows), coverage->is_summary ? "the raw files" : "the new run",
               rows ? ", no difference" : "");
        for (Variation variation = VARIES_AS_TIME; variation < VARIATION_COUNT; variation++)
            print_skipped(coverage, variation, stdout);
    }
    fflush(stdout);
}
