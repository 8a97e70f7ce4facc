#include "harness/run/warnings.h"

#include <stdlib.h>

#include "harness/os/console.h"
#include "harness/report/report.h"

static bool has_line(const char *lines, const char *line, size_t length) {
    for (;;) {
        const char *end = strchr(lines, '\n');
        if (!end) return false;
        if ((size_t)(end - lines) == length && memcmp(lines, line, length) == 0) return true;
        lines = end + 1;
    }
}

bool warnings_keep(const char *folder, const char *lines, size_t length, Error *error) {
    if (!length) return true;
    char *stored = warnings_read(folder, error);
    if (!stored) return false;
    Draft all;
    fputs(stored, draft_begin(&all));
    const char *last = lines + length;
    while (lines < last) {
        const char *end = memchr(lines, '\n', (size_t)(last - lines));
        if (!has_line(draft_text(&all), lines, (size_t)(end - lines))) {
            console_note("warning: %.*s", (int)(end - lines), lines);
            fprintf(all.out, "%.*s\n", (int)(end - lines), lines);
        }
        lines = end + 1;
    }
    const bool has_grown = strcmp(draft_text(&all), stored) != 0;
    const bool ok = !has_grown || folder_save(folder, WARNINGS_FILE, all.text, all.length, error);
    draft_discard(&all);
    free(stored);
    return ok;
}
