#include "harness/report/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void sheet_translate(Sheet *sheet, Language language) {
    Table *table = &sheet->table;
    for (int column = 0; column < table->columns && column < TABLE_MOST_TIPS; column++) {
        if (table->tips[column]) table->tips[column] = translate(language, table->tips[column]);
        if (!table->holds_figures[column]) continue;
        const size_t width = (size_t)table->columns;
        /* Down the column, from the row under the header. */
        for (size_t i = width + (size_t)column; i < table->cell_count; i += width) {
            const Phrase figure = translate_number(language, phrase("%s", table->cells[i]));
            free(table->cells[i]);
            table->cells[i] = memory_printf("%s", figure.text);
        }
    }
}

static bool ends_with(const char *name, const char *word) {
    const char *last = strrchr(name, '_');
    return strcmp(last ? last + 1 : name, word) == 0;
}

Phrase column_heading(const Column *column, Language language) {
    if (column->heading) return phrase("%s", translate(language, column->heading));
    /* xgettext:no-c-format */
    if (ends_with(column->name, "low")) return phrase("%s", translate(language, "95% from"));
    if (ends_with(column->name, "high")) return phrase("%s", translate(language, "to"));
    Phrase heading = phrase("%c%s", toupper(*column->name), column->name + 1);
    for (char *at = heading.text; *at; at++)
        if (*at == '_') *at = ' ';
    return heading;
}

static Phrase heading_of(const Sheet *sheet, const char *name, Language language) {
    for (int i = 0; i < sheet->schema.count; i++)
        if (strcmp(sheet->schema.columns[i].name, name) == 0)
            return column_heading(&sheet->schema.columns[i], language);
    return phrase("%s", name);
}

void sheet_print(const Sheet *sheet, int first, int count, TableStyle style, Language language,
                 FILE *out) {
    const int columns = sheet->table.columns;
    Table part = sheet->table;
    part.cells = NULL;
    part.cell_count = 0;
    for (int i = 0; i < columns; i++)
        table_text(&part, heading_of(sheet, sheet->table.cells[i], language).text);
    for (int i = (first + 1) * columns; i < (first + count + 1) * columns; i++)
        table_text(&part, sheet->table.cells[i]);
    table_print(&part, out, style);
    table_free(&part);
}
