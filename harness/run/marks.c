#include "harness/run/marks.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/random.h"
#include "harness/os/file.h"
#include "harness/run/older.h"
#include "harness/run/plan.h"

#define MARK_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, file, "a raw file")                                                               \
    COLUMN(INTEGER, bytes, "its length at the last sync")                                          \
    COLUMN(TEXT, hash, "of those bytes")                                                           \
    COLUMN(INTEGER, final, "1 if the run ended there", .presence = ADDED_LATER)                    \
    COLUMN(TEXT, plan, "a hash of the settings that the rows were made with",                      \
           .presence = ADDED_LATER)                                                                \
    COLUMN(TEXT, build, "a hash of the plymeter that made the last of them",                       \
           .presence = ADDED_LATER)
DECLARE_TABLE(MarkRow, MARKS, MARKS_FILE, MARK_COLUMNS);

Mark mark_after(Mark mark, const char *lines, size_t length) {
    mark.size += (off_t)length;
    const char *last = lines + length;
    while (lines < last) {
        const char *end = memchr(lines, '\n', (size_t)(last - lines));
        mark.hash = hash_pair(mark.hash, hash_bytes(lines, (size_t)(end - lines)));
        lines = end + 1;
    }
    return mark;
}

static bool may_differ(const Kind *kind, const char *key) {
    for (const Flag *const *flag = kind->command->flags; *flag; flag++)
        if (strcmp((*flag)->name, key) == 0)
            return (*flag)->may_grow || (*flag)->may_change || (*flag)->is_incidental;
    return false;
}

/* Hashes the settings that cannot change when a run goes on. Only the first `engines` engines
 * count. */
static uint64_t hash_settings(const Kind *kind, const IniFile *settings, int engines) {
    uint64_t sum = 0;
    int place = 0;
    for (const IniEntry *entry = settings->entries; entry != ini_file_end(settings); entry++) {
        if (strcmp(entry->section, kind->command->name) != 0 || may_differ(kind, entry->key))
            continue;
        const bool is_engine = strcmp(entry->key, FLAG_ENGINE.name) == 0;
        if (is_engine) place++;
        if (is_engine && place > engines) continue;
        const uint64_t key = hash_pair(hash_text(entry->key), is_engine ? (uint64_t)place : 0);
        sum += hash_pair(key, hash_text(entry->value));
    }
    return sum;
}

static IniFile read_settings(const char *folder) {
    IniFile settings;
    char *path = folder_path(folder, SETTINGS_FILE);
    ini_file_read(path, &settings, &(Error){0});
    free(path);
    return settings;
}

/* Engines may have joined since. Without a run.ini there is nothing to contradict the hash. */
static bool is_plan_of(const Kind *kind, const char *folder, uint64_t hash) {
    IniFile settings = read_settings(folder);
    bool is_same = !settings.count;
    for (int engines = settings.count; !is_same && engines >= 0; engines--)
        is_same = hash_settings(kind, &settings, engines) == hash;
    ini_file_free(&settings);
    return is_same;
}

typedef struct {
    const Kind *kind;
    Marks *marks;
    uint64_t plan; /* 0 before release 1.2 */
    int found;
} Reader;

static bool take_mark(void *context, const void *read, Error *error UNUSED) {
    Reader *reader = context;
    const MarkRow *row = read;
    for (int i = 0; i < kind_table_count(reader->kind); i++) {
        if (strcmp(row->file, reader->kind->tables[i].schema->file) != 0) continue;
        reader->marks->files[i] = (Mark){.size = row->bytes, .hash = strtoull(row->hash, NULL, 16)};
        reader->marks->are_final = row->final == 1;
        reader->plan = strtoull(row->plan, NULL, 16);
        reader->marks->build = strtoull(row->build, NULL, 16);
        reader->found++;
    }
    return true;
}

bool marks_read(const Kind *kind, const char *folder, Marks *marks, Error *error) {
    *marks = (Marks){0};
    Reader reader = {.kind = kind, .marks = marks};
    if (folder_has(folder, MARKS_FILE) && !schema_read(&MARKS, folder, take_mark, &reader, error))
        return false;
    marks->are_stored = reader.found == kind_table_count(kind);
    marks->are_of_other_plan = reader.plan && !is_plan_of(kind, folder, reader.plan);
    return true;
}

bool marks_save(const Kind *kind, const char *folder, const Marks *marks, Error *error) {
    IniFile settings = read_settings(folder);
    const Phrase plan = phrase("%016" PRIx64, hash_settings(kind, &settings, MAX_ENGINES));
    ini_file_free(&settings);
    const Phrase build = phrase("%016" PRIx64, marks->build);
    Draft draft;
    Table table = schema_begin(&MARKS, draft_begin(&draft), TABLE_CSV);
    for (int i = 0; i < kind_table_count(kind); i++) {
        const Mark mark = marks->files[i];
        const Phrase hash = phrase("%016" PRIx64, mark.hash);
        const MarkRow row = {.file = kind->tables[i].schema->file,
                             .bytes = mark.size,
                             .hash = hash.text,
                             .final = marks->are_final,
                             .plan = plan.text,
                             .build = build.text};
        schema_write(&MARKS, &row, &table);
    }
    return draft_save_durably(&draft, folder, MARKS_FILE, error);
}

static bool is_as_marked(const char *path, Mark mark, bool is_final) {
    FILE *file = fopen(path, "rbe");
    if (!file) return true;
    Mark read = {0};
    char *line = NULL;
    size_t capacity = 0;
    while (read.size < mark.size) {
        const ssize_t length = getline(&line, &capacity, file);
        if (length <= 0 || line[length - 1] != '\n') break;
        read = mark_after(read, line, (size_t)length);
    }
    free(line);
    fclose(file);
    return marks_are_same(read, mark) && (!is_final || file_size(path) == mark.size);
}

bool marks_show_edit(const Marks *marks, const Kind *kind, const char *folder, int table) {
    char *path = folder_path(folder, kind->tables[table].schema->file);
    const bool is_edited = !is_as_marked(path, marks->files[table], marks->are_final);
    free(path);
    return is_edited;
}

void marks_write_doubts(const Kind *kind, const char *folder, Language language, FILE *out) {
    Marks marks;
    if (!marks_read(kind, folder, &marks, &(Error){0}) || !marks.are_stored) {
        if (folder_has(folder, SETTINGS_FILE) && older_vintage(folder).has_marks)
            fprintf(out,
                    translate(language, "%s is missing, so the raw files may have been edited; "
                                        "'plymeter verify' checks them.\n"),
                    MARKS_FILE);
        return;
    }
    if (marks.are_of_other_plan)
        fprintf(out,
                translate(language, "The raw files were made with other settings than %s has.\n"),
                SETTINGS_FILE);
    for (int i = 0; i < kind_table_count(kind); i++) {
        if (marks_show_edit(&marks, kind, folder, i))
            fprintf(out,
                    translate(language,
                              "%s was edited after the run wrote it, and this report rests on the "
                              "edited file.\n"),
                    kind->tables[i].schema->file);
    }
}
