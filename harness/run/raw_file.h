/* One raw table's file while a run appends to it. It never keeps half a row. */
#pragma once

#include "harness/run/marks.h"

/* It is closed while `descriptor` is negative. */
typedef struct {
    const Schema *schema;
    const char *folder;
    char *path;
    int descriptor;
    int columns;         /* fewer than the schema's, in a folder of an earlier release */
    Mark end;            /* of its whole jobs */
    long stored_rows;    /* of the whole jobs that were found in it */
    bool is_overwritten; /* by another program, so that `end` no longer holds */
} RawFile;

/* Opens or makes the file, and cuts it to its `end`. Whatever is cut is first saved beside it. */
bool raw_file_open(RawFile *file, Error *error);

/* Appends all of the rows, or none. */
bool raw_file_append(RawFile *file, const char *rows, size_t length, Error *error);

/* Takes back what was appended since. */
void raw_file_retract(RawFile *file, Mark earlier);

/* Puts the file back if another program has replaced or removed it, and fails if one has written
 * into it. */
bool raw_file_guard(RawFile *file, Error *error);

bool raw_file_sync(RawFile *file, Error *error);
