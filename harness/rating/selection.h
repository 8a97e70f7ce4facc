/* The games that a page may replay: all of a run that could fit one, and of a larger run those with
 * faults and a seeded sample, whatever the order of the rows. A zeroed Selection is empty. */
#pragma once

#include "harness/formats/table/schema.h"
#include "harness/rating/game_rows.h"

/* Of a page of 8 MB, which has plots and tables too. */
enum { REPLAY_BYTES = 7000000 };

/* What moves.csv says; the value may be NaN, and the others UNKNOWN. */
typedef struct {
    double value;
    int64_t depth, nodes, microseconds;
    bool is_guess; /* however large the value is */
} MoveNote;

typedef struct {
    uint64_t
        lot; /* the lowest are taken first; the two games of a pair have the same, but for faults */
    int64_t id;
    int half_points, plies;
    Reason reason;
    char *game, *first, *second, *opening, *moves;
    char *fault, *errors; /* the cause and the standard error in faults.csv; or NULL */
    MoveNote *notes;      /* for each ply */
} SelectedGame;

typedef struct {
    SelectedGame *games;
    int count;
    long least_bytes;     /* that they would take */
    uint64_t dropped_lot; /* no game with this lot or more can fit; or 0 */
} Selection;

void selection_offer(Selection *selection, const GameRow *row);

/* After the last offer. It sorts them by id, and gives each blank notes. */
void selection_close(Selection *selection);

/* Or NULL. */
SelectedGame *selection_find(const Selection *selection, int64_t id);

int selected_by_lot(const void *left, const void *right);

void selection_free(Selection *selection);
