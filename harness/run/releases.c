#include "harness/run/releases.h"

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
    int found = 0;
    ini_file_read(path, &machine, &(Error){0});
    for (const IniEntry *entry = machine.entries; entry != ini_file_end(&machine); entry++) {
        if (strcmp(entry->key, "version") != 0) continue;
        releases.last = release_named(entry->value);
        if (found++ == 0) releases.first = releases.last;
    }
    ini_file_free(&machine);
    free(path);
    return releases;
}

Release release_of_run(const char *folder) { return read_releases(folder).first; }

Release release_of_summaries(const char *folder) {
    return folder_has(folder, LEDGER_FILE) ? THIS_RELEASE : read_releases(folder).last;
}
