#include "harness/match/pgn_notes.h"

#include <stdlib.h>

#include "harness/os/folder.h"
#include "harness/run/machine.h"

Phrase pgn_date(const char *folder) {
    IniFile machine = {0};
    char *path = folder_path(folder, MACHINE_FILE);
    ini_file_read(path, &machine, &(Error){0});
    const char *stamp = ini_file_nth(&machine, "machine", "date", 0);
    const bool is_whole = stamp && strspn(stamp, "0123456789-") == strlen("2026-01-31");
    const Phrase date = is_whole ? phrase("%.4s.%.2s.%.2s", stamp, stamp + 5, stamp + 8)
                                 : phrase("%s", "????.??.??");
    ini_file_free(&machine);
    free(path);
    return date;
}

Phrase pgn_time_control(const Report *report, const char *engine) {
    const Participant *participant = roster_find(&report->roster, engine);
    if (!participant) return phrase("?");
    GameClock clock = participant->clock;
    Limits limits = participant->limits;
    if (!participant_has_own_terms(participant)) {
        limits = report->plan.limits;
        if (report->plan.clock) game_clock_parse("", report->plan.clock, &clock, &(Error){0});
    }
    if (clock.left == 0)
        return limits.seconds > 0 ? phrase("%.9g/move", limits.seconds) : phrase("-");
    return phrase("%s%.9g%s", clock.period_moves ? phrase("%d/", clock.period_moves).text : "",
                  clock.period, clock.increment > 0 ? phrase("+%.9g", clock.increment).text : "");
}

static void read_ahead(MoveNotes *notes) {
    Error ignored;
    const CsvRow *cells = notes->file ? csv_file_next(notes->file, &ignored) : NULL;
    notes->has_row = cells && schema_parse(&RAW_MOVES, cells, &notes->row, &ignored);
}

MoveNotes move_notes_open(const char *folder) {
    char *path = folder_path(folder, RAW_MOVES.file);
    MoveNotes notes = {.file = schema_open(&RAW_MOVES, path, MAY_BE_ABSENT, &(Error){0})};
    read_ahead(&notes);
    free(path);
    return notes;
}

void move_notes_close(MoveNotes *notes) { csv_file_close(notes->file); }

static RawMove next_move(const MoveNotes *notes) {
    RawMove move = {.id = UNKNOWN};
    if (notes->has_row) memcpy(&move, &notes->row, sizeof move);
    return move;
}

/* In pawns, or as the plies to a mate. */
static Phrase show_value(const RawMove *move) {
    const double plies = SCORE_WIN - fabs(move->value);
    const bool is_mate = fabs(move->value) >= SCORE_DECIDED && plies > 0 && move->proved != 0;
    if (is_mate) return phrase("%cM%.0f", move->value > 0 ? '+' : '-', plies);
    return move->value == 0 ? phrase("0.00") : phrase("%+.2f", move->value / 100);
}

Phrase move_notes_take(MoveNotes *notes, int64_t id, int ply) {
    const RawMove move = next_move(notes);
    if (move.id != id || move.ply != ply) return (Phrase){""};
    read_ahead(notes);
    if (isnan(move.value)) return phrase("{%.3fs}", move.seconds);
    return phrase("{%s/%lld %.3fs}", show_value(&move).text,
                  move.depth == UNKNOWN ? 0 : (long long)move.depth, move.seconds);
}

void move_notes_skip(MoveNotes *notes, int64_t id) {
    while (next_move(notes).id == id)
        read_ahead(notes);
}
