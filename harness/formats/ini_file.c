#include "harness/formats/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/text_file.h"

typedef struct {
    TextFile file;
    IniFile *ini;
    Error *error;
} Reader;

static char *lower_copy(const char *text) {
    char *copy = memory_printf("%s", text_skip_space(text));
    for (char *at = text_trim(copy); *at; at++)
        *at = to_lower(*at);
    return copy;
}

void ini_file_add(IniFile *ini, const char *section, const char *key, const char *value) {
    ini->entries = memory_grow(ini->entries, (size_t)ini->count, sizeof *ini->entries);
    ini->entries[ini->count++] = (IniEntry){.section = lower_copy(section),
                                            .key = lower_copy(key),
                                            .value = memory_printf("%s", value)};
}

static char *comment_in(const char *value) {
    for (const char *at = strpbrk(value, ";#"); at; at = strpbrk(at + 1, ";#"))
        if (at > value && is_space(at[-1])) return (char *)at;
    return NULL;
}

/* Quotes around a whole value keep a ; or # in it from starting a comment. */
static char *bare_value(char *text) {
    char *value = text_trim(text);
    char *last_quote = strrchr(value, '"');
    if (*value == '"' && last_quote > value && strchr(";#", *text_skip_space(last_quote + 1))) {
        *last_quote = '\0';
        return value + 1;
    }
    char *comment = comment_in(value);
    if (comment) *comment = '\0';
    return text_trim(value);
}

/* inih cuts lines at a length that is fixed when it is built, and an engine's command may be
 * longer. So it gets the start of each line, and values are taken from the whole. */
static char *next_line(char *line, int size, void *context) {
    Reader *reader = context;
    if (!text_file_next(&reader->file, reader->error)) return NULL;
    snprintf(line, (size_t)size, "%.*s\n", size - 3, text_skip_space(reader->file.line));
    return line;
}

static int take_entry(void *context, const char *section, const char *key,
                      const char *cut_value UNUSED) {
    Reader *reader = context;
    ini_file_add(reader->ini, section, key, bare_value(strpbrk(reader->file.line, "=:") + 1));
    reader->ini->entries[reader->ini->count - 1].line = reader->file.line_number;
    return 1;
}

bool ini_file_read(const char *path, IniFile *ini, Error *error) {
    *ini = (IniFile){0};
    Reader reader = {.ini = ini, .error = error};
    bool ok = text_file_open(path, &reader.file, error);
    const int bad_line = ok ? ini_parse_stream(next_line, &reader, take_entry, &reader) : 0;
    ok = ok && !reader.file.failed;
    if (ok && bad_line)
        ok = error_set(error, "%s:%d: expected [section] or key = value", reader.file.name,
                       bad_line);
    text_file_close(&reader.file);
    return ok;
}

void ini_file_free(IniFile *ini) {
    for (int i = 0; i < ini->count; i++) {
        free(ini->entries[i].section);
        free(ini->entries[i].key);
        free(ini->entries[i].value);
    }
    free(ini->entries);
    *ini = (IniFile){0};
}

const char *ini_file_nth(const IniFile *ini, const char *section, const char *key, int index) {
    for (int i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        if (strcmp(entry->section, section) != 0 || strcmp(entry->key, key) != 0) continue;
        if (index == 0) return entry->value;
        index--;
    }
    return NULL;
}

void ini_file_print(const IniFile *ini, FILE *out) {
    for (int i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        if (!i || strcmp(entry->section, entry[-1].section) != 0)
            fprintf(out, "%s[%s]\n", i ? "\n" : "", entry->section);
        const char *quote = comment_in(entry->value) || *entry->value == '"' ? "\"" : "";
        fprintf(out, "%s = %s%s%s\n", entry->key, quote, entry->value, quote);
    }
}
