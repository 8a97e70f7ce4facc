/* A result folder, and the two ways of writing into it without ever leaving half a record. */
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

/* Makes the folder and its parents. An existing folder is accepted only if it is empty. */
bool folder_create(const char *folder, Error *error);

/* Makes runs/<command>-<date>-<time> and gives its name, which the caller frees. NULL on error. */
char *folder_create_dated(const char *command, Error *error);

/* The caller frees it. */
char *folder_path(const char *folder, const char *name);
bool folder_has(const char *folder, const char *name);

/* Text that is gathered in memory, to be written in one piece. It must not be moved. */
typedef struct {
    FILE *out;
    char *text;
    size_t length;
} Draft;

FILE *draft_begin(Draft *draft);
void draft_discard(Draft *draft);

/* Ends the draft, and makes it the named file. After a failure the old file is as it was. */
bool draft_save(Draft *draft, const char *folder, const char *name, Error *error);

/* A CSV file that grows while a run goes on. A zeroed Journal is closed. */
typedef struct {
    char *path;
    int descriptor;
    off_t size;
} Journal;

/* Fails if the file exists. Close it even then. */
bool journal_create(const char *folder, const char *name, const char *header, Journal *journal,
                    Error *error);

/* Appends all of the text, or none of it. */
bool journal_append(Journal *journal, const char *text, size_t length, Error *error);

/* The same with a draft, which it ends. */
bool journal_append_draft(Journal *journal, Draft *draft, Error *error);

/* Takes back what was appended since the journal had this size. */
void journal_cut(Journal *journal, off_t size);
void journal_close(Journal *journal);
