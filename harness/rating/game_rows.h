/* Reads finished games, in the same form from a table and from game records. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "harness/players/reason.h"

typedef enum {
    SOURCE_TOURNAMENT, /* a result folder's games.csv, read by its schema */
    SOURCE_CSV,        /* any table with first, second and result, or white, black and result */
    SOURCE_PGN,        /* or PDN */
    SOURCE_SGF,
    SOURCE_TWOGTP,
} SourceKind;

typedef struct {
    int64_t id;                 /* or -1 */
    const char *game, *opening; /* NULL if the file does not say */
    const char *moves;          /* likewise */
    const char *first, *second;
    int half_points; /* of `first` */
    Reason reason;
} GameRow;

typedef bool GameRowVisitor(void *context, const GameRow *row, Error *error);

/* By the file's first lines. */
bool game_rows_recognise(const char *path, SourceKind *kind, Error *error);

/* Games that cannot be rated are not visited, but counted in a note; those that are still open also
 * in `unfinished`. A tournament's own file may hold none. */
bool game_rows_read(const char *path, SourceKind kind, GameRowVisitor *visit, void *context,
                    long *unfinished, Error *error);
