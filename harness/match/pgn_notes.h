/* What a game record says beyond the moves: the date, the time control, and each move's search. */
#pragma once

#include "harness/rating/game_tables.h"
#include "harness/report/report.h"

/* The day on which the run began, as 2026.01.31. */
Phrase pgn_date(const char *folder);

/* As PGN has it, such as 40/90+0.5; "0.1/move" for a time for each move, and "-" for no time. */
Phrase pgn_time_control(const Report *report, const char *engine);

/* Reads moves.csv in step with games.csv. */
typedef struct {
    CsvFile *file;
    AnyRow row;
    bool has_row;
} MoveNotes;

/* Without the file there are no comments. */
MoveNotes move_notes_open(const char *folder);
void move_notes_close(MoveNotes *notes);

/* Such as {+0.31/12 0.105s}, as Cute Chess writes it. Empty unless that move's row is the next. */
Phrase move_notes_take(MoveNotes *notes, int64_t id, int ply);

/* Steps over what is left of a game's rows. */
void move_notes_skip(MoveNotes *notes, int64_t id);
