/* What plymeter last wrote into each file that it makes anew, such as a plot's script. A file that
 * holds anything else has a person's changes, and is saved aside before it is replaced. */
#pragma once

#include "harness/os/folder.h"
#include "harness/report/names.h"

#define LEDGER_FILE "files.marks"

/* It must not be moved. */
typedef struct {
    const char *folder;
    Names files;
    uint64_t *hashes; /* by file */
    bool has_changed;
    Draft saved; /* the names of the copies, as a list */
    int saved_count;
} Ledger;

void ledger_open(Ledger *ledger, const char *folder);

/* Says what was saved aside. `ok` tells whether all went well so far; if not, the error stays. */
bool ledger_close(Ledger *ledger, bool ok, Error *error);

/* As folder_save and folder_save_durably. */
bool ledger_save(Ledger *ledger, const char *name, const char *text, size_t length, Error *error);
bool ledger_save_durably(Ledger *ledger, const char *name, const char *text, Error *error);

/* For a file that is written in another way. */
typedef struct {
    const char *name;
    char *copy; /* its name, or NULL */
    uint64_t hash;
} Replacement;

bool ledger_begin(Ledger *ledger, const char *name, Replacement *replacement, Error *error);

/* Call it after ledger_begin has succeeded. A copy that equals the file is dropped. */
void ledger_end(Ledger *ledger, Replacement *replacement, bool is_written);
