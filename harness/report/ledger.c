#include "harness/report/ledger.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/table/schema.h"
#include "harness/os/console.h"
#include "harness/os/file.h"

#define ENTRY_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, file, "a file that plymeter makes anew")                                          \
    COLUMN(TEXT, hash, "of what it last wrote there")
DECLARE_TABLE(Entry, ENTRIES, LEDGER_FILE, ENTRY_COLUMNS);

enum { MOST_NAMED = 8 };

static void record(Ledger *ledger, const char *name, uint64_t hash) {
    const int count = ledger->files.count;
    const int index = names_add(&ledger->files, name);
    const bool is_new = index == count;
    if (is_new) ledger->hashes = memory_grow(ledger->hashes, (size_t)count, sizeof hash);
    if (is_new || ledger->hashes[index] != hash) ledger->has_changed = true;
    ledger->hashes[index] = hash;
}

static bool take_entry(void *ledger, const void *row, Error *error UNUSED) {
    const Entry *entry = row;
    record(ledger, entry->file, strtoull(entry->hash, NULL, 16));
    return true;
}

/* A ledger that cannot be read costs only needless copies. */
void ledger_open(Ledger *ledger, const char *folder) {
    *ledger = (Ledger){.folder = folder};
    draft_begin(&ledger->saved);
    schema_read(&ENTRIES, folder, take_entry, ledger, &(Error){0});
    ledger->has_changed = false;
}

static bool save_entries(const Ledger *ledger, Error *error) {
    Draft draft;
    Table table = schema_begin(&ENTRIES, draft_begin(&draft), TABLE_CSV);
    for (int i = 0; i < ledger->files.count; i++) {
        const Phrase hash = phrase("%016" PRIx64, ledger->hashes[i]);
        schema_write(&ENTRIES, &(Entry){ledger->files.items[i], hash.text}, &table);
    }
    return draft_save(&draft, ledger->folder, LEDGER_FILE, error);
}

bool ledger_close(Ledger *ledger, bool ok, Error *error) {
    if (ledger->saved_count)
        console_note("files of %s that may hold somebody's changes were made anew; what they held "
                     "is saved as %s%s",
                     ledger->folder, draft_text(&ledger->saved),
                     ledger->saved_count > MOST_NAMED ? " and more" : "");
    Error ignored; /* an earlier error is the one to report */
    bool is_saved = true;
    if (ledger->has_changed) is_saved = save_entries(ledger, ok ? error : &ignored);
    draft_discard(&ledger->saved);
    names_free(&ledger->files);
    free(ledger->hashes);
    return ok && is_saved;
}

static bool hash_of(const Ledger *ledger, const char *name, uint64_t *hash) {
    char *path = folder_path(ledger->folder, name);
    const bool is_read = file_hash(path, hash);
    free(path);
    return is_read;
}

bool ledger_begin(Ledger *ledger, const char *name, Replacement *replacement, Error *error) {
    *replacement = (Replacement){.name = name};
    if (!hash_of(ledger, name, &replacement->hash)) return true;
    const int index = names_find(&ledger->files, name);
    if (index >= 0 && ledger->hashes[index] == replacement->hash) return true;

    char *copy = folder_spare_name(ledger->folder, name);
    if (!folder_copy(ledger->folder, name, copy, error)) {
        free(copy);
        return false;
    }
    replacement->copy = copy;
    return true;
}

void ledger_end(Ledger *ledger, Replacement *replacement, bool is_written) {
    uint64_t hash = 0;
    const bool exists = hash_of(ledger, replacement->name, &hash);
    if (exists && is_written) record(ledger, replacement->name, hash);
    if (!replacement->copy) return;
    if (exists && hash == replacement->hash) {
        folder_remove(ledger->folder, replacement->copy);
    } else {
        ledger->saved_count++;
        if (ledger->saved_count <= MOST_NAMED)
            fprintf(ledger->saved.out, "%s%s", ledger->saved_count > 1 ? ", " : "",
                    replacement->copy);
    }
    free(replacement->copy);
}

typedef bool Saver(const char *folder, const char *name, const char *text, size_t length,
                   Error *error);

static bool replace(Ledger *ledger, Saver *save, const char *name, const char *text, size_t length,
                    Error *error) {
    Replacement replacement;
    if (!ledger_begin(ledger, name, &replacement, error)) return false;
    const bool ok = save(ledger->folder, name, text, length, error);
    ledger_end(ledger, &replacement, ok);
    return ok;
}

bool ledger_save(Ledger *ledger, const char *name, const char *text, size_t length, Error *error) {
    return replace(ledger, folder_save, name, text, length, error);
}

bool ledger_save_durably(Ledger *ledger, const char *name, const char *text, Error *error) {
    return replace(ledger, folder_save_durably, name, text, strlen(text), error);
}
