/* A user's file of Python or C, with those beside it that it imports or includes. It is read once,
 * so that what runs is what a result folder keeps, whatever is edited meanwhile. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    char *name; /* from Source.root */
    char *text;
} SourceFile;

/* It lasts as long as the program. */
typedef struct Source {
    char *path; /* as it was given */
    char *root; /* a prefix of the files' paths: empty, or ending in a slash */
    bool is_python;
    SourceFile *files; /* the named one first */
    int count;
    uint64_t hash; /* of their names and texts */
    struct Source *next;
} Source;

/* NULL on error. */
const Source *source_read(const char *path, Error *error);

/* The text of one of its files; or NULL. */
const char *source_find(const Source *source, const char *name);

/* For each language's way of finding further files. It does nothing if the source has that one. */
bool source_add(Source *source, const char *name, Error *error);
