/* A tournament's raw tables. */
#pragma once

#include "harness/formats/table/schema.h"
#include "harness/players/reason.h"

enum { TABLE_GAMES, TABLE_MOVES, TABLE_FAULTS };

#define GAME_COLUMNS(COLUMN)                                                                       \
    COLUMN(INTEGER, id, "the game's number", .role = ROLE_KEY, .max = UINT32_MAX)                  \
    COLUMN(TEXT, game, "the game", .role = ROLE_PLANNED)                                           \
    COLUMN(TEXT, opening, "the position that it began from", .role = ROLE_PLANNED)                 \
    COLUMN(TEXT, first, "the engine to move in the opening", .role = ROLE_PLANNED)                 \
    COLUMN(TEXT, second, "its opponent", .role = ROLE_PLANNED)                                     \
    COLUMN(WORD, result, "the points of first", .words = RESULT_WORDS)                             \
    COLUMN(WORD, reason, "what ended the game", .words = REASON_WORDS)                             \
    COLUMN(INTEGER, plies, "the moves made after the opening", .max = MAX_GAME_PLIES)              \
    COLUMN(TEXT, moves, "those moves")

#define MOVE_COLUMNS(COLUMN)                                                                       \
    COLUMN(INTEGER, id, "the game's number", .role = ROLE_KEY)                                     \
    COLUMN(INTEGER, ply, "from 1, after the opening", .role = ROLE_KEY)                            \
    COLUMN(TEXT, engine, "the mover")                                                              \
    COLUMN(TEXT, move, "its move")                                                                 \
    COLUMN(REAL, value, "by its search", .presence = MAY_BE_EMPTY, .is_as_given = true)            \
    COLUMN(INTEGER, depth, "that it finished", .role = ROLE_WORK, .presence = MAY_BE_EMPTY)        \
    COLUMN(INTEGER, nodes, "that it searched", .role = ROLE_WORK, .presence = MAY_BE_EMPTY)        \
    COLUMN(REAL, seconds, "that it took", .role = ROLE_TIME)                                       \
    COLUMN(REAL, waited, "of those, for a processor; only in a timed move", .role = ROLE_TIME,     \
           .presence = ADDED_LATER)                                                                \
    COLUMN(INTEGER, proved, "1 if the value is a proved result, and not a guess",                  \
           .role = ROLE_WORK, .presence = ADDED_LATER)

#undef stderr /* a column's name, and in musl a macro for (stderr) */
#define FAULT_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, id, "the game's number", .role = ROLE_KEY)                                     \
    COLUMN(TEXT, engine, "the engine at fault")                                                    \
    COLUMN(WORD, reason, "as in games.csv", .words = REASON_WORDS)                                 \
    COLUMN(INTEGER, ply, "the move that it did not make", .role = ROLE_KEY)                        \
    COLUMN(TEXT, cause, "what happened")                                                           \
    COLUMN(TEXT, stderr, "the last that it wrote there", .is_foreign = true)

typedef struct {
    GAME_COLUMNS(AS_MEMBER)
} RawGame; /* its result is in half points */

typedef struct {
    MOVE_COLUMNS(AS_MEMBER)
} RawMove;

typedef struct {
    FAULT_COLUMNS(AS_MEMBER)
} RawFault;

extern const char *const RESULT_WORDS[];
extern const Schema RAW_GAMES, RAW_MOVES, RAW_FAULTS;

/* Such a game has a row in faults.csv. */
static inline bool reason_is_fault(int64_t reason) {
    return reason != REASON_NORMAL && reason != REASON_RESIGN && reason != REASON_MOVE_CAP &&
           reason != REASON_ADJUDICATION;
}

#define ABSENT_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, engine, "a bot that was left out", .is_foreign = true)                            \
    COLUMN(TEXT, cause, "why it could not start", .is_foreign = true)

typedef struct {
    ABSENT_COLUMNS(AS_MEMBER)
} Absent;

extern const Schema ABSENTS;
