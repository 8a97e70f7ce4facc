#include "harness/formats/table/table.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/html.h"
#include "harness/formats/latex.h"
#include "harness/formats/table/numbers.h"

/* A longer cell, such as a large tree, is cut short in an aligned table. */
enum { LONGEST_ALIGNED_CELL = 120 };

static int count_columns(const char *header) {
    int columns = 1;
    for (; *header; header++)
        columns += *header == ',';
    return columns;
}

Table table_begin_bare(FILE *out, TableStyle style, int columns) {
    return (Table){.out = out, .style = style, .columns = columns};
}

Table table_begin(FILE *out, TableStyle style, const char *header) {
    Table table = table_begin_bare(out, style, count_columns(header));
    for (int i = 0; i < table.columns; i++) {
        const size_t length = strcspn(header, ",");
        table_printf(&table, "%.*s", (int)length, header);
        header += length + 1;
    }
    return table;
}

static void write_csv_cell(const char *text, FILE *out) {
    if (!strpbrk(text, ",;\"\r\n")) {
        fputs(text, out);
        return;
    }
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"') fputc('"', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

void table_text(Table *table, const char *text) {
    if (table->style == TABLE_CSV) {
        write_csv_cell(text, table->out);
        table->cell_count++;
        const bool ends_row = table->cell_count % (size_t)table->columns == 0;
        fputc(ends_row ? '\n' : ',', table->out);
        return;
    }
    const bool is_long = strnlen(text, LONGEST_ALIGNED_CELL + 1) > LONGEST_ALIGNED_CELL;
    int kept = LONGEST_ALIGNED_CELL;
    while (is_long && kept && continues_character(text[kept]))
        kept--;
    table->cells = memory_grow(table->cells, table->cell_count, sizeof *table->cells);
    table->cells[table->cell_count++] = memory_printf("%.*s%s", kept, text, is_long ? "..." : "");
}

void table_foreign_text(Table *table, const char *text) {
    const bool is_formula = text_starts_formula(text_skip_space(text));
    char *safe = memory_printf("%s%s", is_formula ? "'" : "", text);
    table_text(table, safe);
    free(safe);
}

void table_printf(Table *table, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    table_text(table, text);
}

/* By hand, since a long tournament writes millions of these and printf is slow. */
static void add_number(Table *table, bool is_negative, uint64_t size, int decimals) {
    char text[32];
    char *at = text + sizeof text;
    *--at = '\0';
    for (int digits = 0; size || digits <= decimals; digits++) {
        if (digits && digits == decimals) *--at = '.';
        *--at = (char)('0' + size % 10);
        size /= 10;
    }
    if (is_negative) *--at = '-';
    table_text(table, at);
}

void table_count(Table *table, uint64_t count) { add_number(table, false, count, 0); }

void table_integer_if(Table *table, bool known, int64_t value) {
    if (known)
        add_number(table, value < 0, value < 0 ? 0 - (uint64_t)value : (uint64_t)value, 0);
    else
        table_text(table, "");
}

void table_real(Table *table, double value, int decimals) {
    const bool rounds_to_zero = fabs(value) * pow(10, decimals) < 0.5; /* and must not be "-0" */
    if (isfinite(value))
        table_printf(table, "%.*f", decimals, rounds_to_zero ? 0.0 : value);
    else
        table_text(table, "");
}

void table_number(Table *table, double value) {
    if (fabs(value) < 1e18 && value == trunc(value))
        table_integer_if(table, true, (int64_t)value);
    else
        table_text(table, show_number(value).text);
}

void table_seconds(Table *table, double seconds) {
    const bool is_csv = table->style == TABLE_CSV;
    add_number(table, false, (uint64_t)llround(seconds * (is_csv ? 1e9 : 1e6)), is_csv ? 9 : 6);
}

typedef struct {
    int width;
    bool has_words; /* then it is aligned left, and else right */
} Alignment;

static Alignment *measure_columns(const Table *table) {
    const size_t count = (size_t)table->columns;
    Alignment *columns = memory_zeroed(count, sizeof *columns);
    for (size_t i = 0; i < table->cell_count; i++) {
        const char *cell = table->cells[i];
        Alignment *column = &columns[i % count];
        if (text_width(cell) > column->width) column->width = text_width(cell);
        if (i % count < TABLE_MOST_TIPS && table->holds_figures[i % count]) continue;
        const bool is_heading = i < count;
        if (is_heading)
            column->has_words |= strcmp(cell, "position") == 0;
        else
            column->has_words |= cell[strspn(cell, "0123456789+-.%")] != '\0';
    }
    return columns;
}

static void print_html(const Table *table, const Alignment *columns, FILE *out) {
    const size_t count = (size_t)table->columns;
    fputs("<div class=table><table>", out);
    for (size_t i = 0; i < table->cell_count; i++) {
        fprintf(out, "%s<t%c%s", i % count ? "" : "\n<tr>", i < count ? 'h' : 'd',
                columns[i % count].has_words ? " class=words" : "");
        if (i < count && i < TABLE_MOST_TIPS && table->tips[i]) {
            fputs(" title=\"", out);
            html_text(out, table->tips[i]);
            fputc('"', out);
        }
        fputc('>', out);
        html_text(out, table->cells[i]);
    }
    fputs("\n</table></div>\n", out);
}

static void print_latex(const Table *table, const Alignment *columns, FILE *out) {
    const size_t count = (size_t)table->columns;
    fputs("\\begin{tabular}{", out);
    for (size_t i = 0; i < count; i++)
        fputc(columns[i].has_words ? 'l' : 'r', out);
    fputs("}\n\\toprule\n", out);
    for (size_t i = 0; i < table->cell_count; i++) {
        latex_text(out, table->cells[i]);
        fputs(i % count < count - 1 ? " & " : " \\\\\n", out);
        if (i == count - 1) fputs("\\midrule\n", out);
    }
    fputs("\\bottomrule\n\\end{tabular}", out);
}

static void print_aligned(const Table *table, const Alignment *columns, FILE *out) {
    const size_t count = (size_t)table->columns;
    int owed = 0; /* spaces wait for the next text, so that no line ends with any */
    for (size_t i = 0; i < table->cell_count; i++) {
        const char *cell = table->cells[i];
        const Alignment *column = &columns[i % count];
        const int padding = column->width - text_width(cell);
        owed += column->has_words ? 0 : padding;
        if (*cell) {
            fprintf(out, "%*s%s", owed, "", cell);
            owed = 0;
        }
        owed += 2 + (column->has_words ? padding : 0);
        if (i % count == count - 1) {
            fputc('\n', out);
            owed = 0;
        }
    }
}

void table_print(const Table *table, FILE *out, TableStyle style) {
    Alignment *columns = measure_columns(table);
    if (style == TABLE_HTML)
        print_html(table, columns, out);
    else if (style == TABLE_LATEX)
        print_latex(table, columns, out);
    else
        print_aligned(table, columns, out);
    free(columns);
}

void table_free(Table *table) {
    for (size_t i = 0; table->cells && i < table->cell_count; i++)
        free(table->cells[i]);
    free(table->cells);
    *table = (Table){0};
}

void table_end(Table *table) {
    if (table->style == TABLE_CSV) return;
    table_print(table, table->out, table->style);
    table_free(table);
}
