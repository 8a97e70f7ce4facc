/* A growth run's raw table. */
#pragma once

#include <math.h>

#include "games/types.h"
#include "harness/formats/table/schema.h"
#include "harness/run/observations.h"

enum { STATUS_DONE, STATUS_TIMEOUT };
extern const char *const STATUS_WORDS[];

/* A search that timed out has no figures. */
#define COUNTED .role = ROLE_WORK, .presence = MAY_BE_ABSENT
#define SEARCH_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "the game", .role = ROLE_KEY)                                               \
    COLUMN(TEXT, engine, "the engine", .role = ROLE_KEY)                                           \
    COLUMN(TEXT, position, "the position", .role = ROLE_PLANNED)                                   \
    COLUMN(INTEGER, depth, "in plies", .role = ROLE_KEY, .min = 1, .max = MAX_DEPTH)               \
    COLUMN(REAL, value, "for the mover", .presence = MAY_BE_ABSENT, .is_as_given = true)           \
    COLUMN(TEXT, best_move, "the move that it chose", .presence = MAY_BE_ABSENT)                   \
    COLUMN(INTEGER, nodes, "all visits", .role = ROLE_WORK, .presence = MAY_BE_EMPTY, .min = 1)    \
    COLUMN(INTEGER, leaves, "those scored", .role = ROLE_WORK, .presence = MAY_BE_EMPTY, .min = 1) \
    COLUMN(REAL, seconds, "wall time", .role = ROLE_TIME, .presence = MAY_BE_EMPTY)                \
    COLUMN(WORD, status, "whether it finished", .words = STATUS_WORDS)                             \
    COLUMN(INTEGER, sample, "the position's number", .role = ROLE_KEY, .presence = MAY_BE_ABSENT)  \
    COLUMN(INTEGER, cuts, "the nodes that were cut off", COUNTED)                                  \
    COLUMN(INTEGER, first_move_cuts, "those cut by the first move tried", COUNTED)                 \
    COLUMN(INTEGER, complete, "1 if every line reached the end of the game", COUNTED)              \
    COLUMN(REAL, moves_per_ply, "over the next two plies", .role = ROLE_PLANNED,                   \
           .presence = MAY_BE_ABSENT, .decimals = 4)                                               \
    COLUMN(INTEGER, table_hits, "the positions found in a table", COUNTED)                         \
    COLUMN(INTEGER, researches, "the moves searched again with a wider window", COUNTED)           \
    CONDITION_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, proved, "1 if the value is a proved result, and not a guess",                  \
           .role = ROLE_WORK, .presence = ADDED_LATER)                                             \
    COLUMN(INTEGER, dice, "1 if the tree has chance nodes, which Knuth and Moore's has not",       \
           .role = ROLE_PLANNED, .presence = ADDED_LATER, .max = 1)

typedef struct {
    SEARCH_COLUMNS(AS_MEMBER)
} RawSearch;

extern const Schema RAW_SEARCHES;

/* Its value is proved, so an engine that deepens may have stopped before the depth. */
static inline bool search_is_decided(const RawSearch *search, Scoring scoring) {
    if (search->proved != UNKNOWN) return search->proved;
    return search->complete == 1 ||
           (scoring != SCORING_RAW && fabs(search->value) >= SCORE_DECIDED);
}
