#include "harness/run/older.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/ini_file.h"
#include "harness/os/folder.h"
#include "harness/report/ledger.h"
#include "harness/run/machine.h"

static Release release_named(const char *version) {
    /* 1.0 was called 0.1.0 until its last day. */
    if (!strncmp(version, "0.", 2) || !strncmp(version, "1.0.", 4)) return RELEASE_1_0;
    if (!strncmp(version, "1.1.", 4)) return RELEASE_1_1;
    return THIS_RELEASE;
}

typedef struct {
    Release first, last;
} Releases;

/* A run that went on with another build has a section for each. */
static Releases read_releases(const char *folder) {
    char *path = folder_path(folder, MACHINE_FILE);
    IniFile machine;
    Releases releases = {THIS_RELEASE, THIS_RELEASE};
    bool has_version = false;
    ini_file_read(path, &machine, &(Error){0});
    for (const IniEntry *entry = machine.entries; entry != ini_file_end(&machine); entry++) {
        if (strcmp(entry->key, "version") != 0) continue;
        releases.last = release_named(entry->value);
        if (!has_version) releases.first = releases.last;
        has_version = true;
    }
    ini_file_free(&machine);
    free(path);
    return releases;
}

static Release release_of_summaries(const char *folder) {
    return folder_has(folder, LEDGER_FILE) ? THIS_RELEASE : read_releases(folder).last;
}

/* Before 1.2 a search was timed only once, and whichever engine came second gained by the first. */
Vintage older_vintage(const char *folder) {
    const Release release = folder ? read_releases(folder).first : THIS_RELEASE;
    return (Vintage){.release = release,
                     .has_marks = release >= RELEASE_1_1,
                     .counts_looks = true,
                     .all_words_meet = release >= RELEASE_1_2,
                     .shortest_quoted = release < RELEASE_1_2 ? 1e-3 : 50e-6};
}

Vintage older_vintage_of_summaries(const char *folder) {
    Vintage vintage = older_vintage(folder);
    vintage.counts_looks = release_of_summaries(folder) >= RELEASE_1_2;
    return vintage;
}

/* A report may have made it anew in the folder of an earlier release. */
Release older_release_of_table(const char *folder, const Schema *schema) {
    const Release release = release_of_summaries(folder);
    Schema head = *schema; /* as 1.1 wrote it */
    while (head.columns[head.count - 1].added_in > RELEASE_1_1)
        head.count--;
    if (release > RELEASE_1_0 || head.columns[head.count - 1].presence != ADDED_LATER)
        return release;
    char *path = folder_path(folder, schema->file);
    CsvFile *whole = schema_open(&head, path, ADDED_LATER + 1, &(Error){0});
    const bool has_later_columns = whole;
    csv_file_close(whole);
    free(path);
    return has_later_columns ? RELEASE_1_1 : release;
}

bool older_lists_all_files(const char *folder) {
    return release_of_summaries(folder) >= RELEASE_1_2;
}

/* An engine that gives the same results as before, but with other counts. */
static const struct {
    const char *engine, *game; /* NULL for every game */
    Release changed_in;
} CHANGED_ENGINES[] = {{"solver", NULL, RELEASE_1_2}, {"pns", "hex", RELEASE_1_2}};

bool older_searched_otherwise(const Vintage *vintage, const char *game, const Entrant *entrant) {
    for (int i = 0; i < LENGTH(CHANGED_ENGINES); i++)
        if (vintage->release < CHANGED_ENGINES[i].changed_in &&
            (!CHANGED_ENGINES[i].game || spec_is_named(game, CHANGED_ENGINES[i].game)) &&
            !entrant->own && !strcmp(entrant_engine(entrant)->name, CHANGED_ENGINES[i].engine))
            return true;
    return false;
}
