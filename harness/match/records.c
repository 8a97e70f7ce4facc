#include "harness/match/records.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "harness/formats/pgn_file.h"
#include "harness/formats/sgf_moves.h"
#include "harness/formats/stones.h"
#include "harness/match/pgn_notes.h"
#include "harness/model/labels.h"
#include "harness/model/paths.h"
#include "harness/model/spec.h"
#include "harness/os/folder.h"
#include "harness/rating/game_tables.h"

static const char *const TERMINATIONS[REASON_COUNT] = {[REASON_NORMAL] = "normal",
                                                       [REASON_TIME] = "time forfeit",
                                                       [REASON_TIMEOUT] = "abandoned",
                                                       [REASON_CRASH] = "abandoned",
                                                       [REASON_ILLEGAL] = "rules infraction",
                                                       [REASON_RESIGN] = "normal",
                                                       [REASON_MOVE_CAP] = "adjudication",
                                                       [REASON_ADJUDICATION] = "adjudication"};

enum { LINE_WIDTH = 79 };

#define GAMES_FOLDER "games"

typedef struct Format Format;

typedef struct {
    const Format *format;
    Ledger *ledger;
    const Report *report;
    Phrase date;
    MoveNotes notes; /* only for PGN */
    Variant variant; /* of the last game */
    FILE *out;
    int column;
} Writer;

/* One game, from the side of movers 0 and 1. */
typedef struct {
    int64_t number;
    const char *id; /* the same in digits */
    char *players[2];
    const char *labels[2]; /* the same with any paths */
    int half_points;
    Reason reason;
    char *opening;
    Position position; /* at the end */
    int opening_plies; /* its first moves, which lead to the opening */
} Record;

struct Format {
    const char *file;
    bool (*holds)(const Game *game);
    void (*write)(Writer *writer, const Record *record);
    const char *extension; /* if each game also gets a file of its own */
};

static void write_tag(FILE *out, const char *name, const char *value) {
    fprintf(out, "[%s \"", name);
    for (; *value; value++)
        fprintf(out, "%s%c", *value == '"' || *value == '\\' ? "\\" : "", *value);
    fputs("\"]\n", out);
}

static void write_word(Writer *writer, const char *word) {
    const int length = (int)strlen(word);
    if (writer->column) {
        const bool fits = writer->column + 1 + length <= LINE_WIDTH;
        fputc(fits ? ' ' : '\n', writer->out);
        writer->column = fits ? writer->column + 1 : 0;
    }
    fputs(word, writer->out);
    writer->column += length;
}

/* PDN gives a capture's path only where its two ends do not tell it. */
static MoveName name_in_record(const Position *position, Move move) {
    const MoveName full = label_move(position, move);
    const char *last = strrchr(full.text, 'x');
    if (!last || !game_has_format(position->variant->game, GAME_FORMAT_PDN)) return full;
    MoveName ends = full;
    stpcpy(strchr(ends.text, 'x'), last);
    Move meant;
    const bool is_clear = position_parse_move(position, ends.text, &meant, &(Error){0});
    return is_clear && meant == move ? ends : full;
}

static void write_moves(Writer *writer, const Record *record, long number) {
    const Position *position = &record->position;
    Phrase comment = {""};
    Position past = *position;
    for (past.plies = 0; past.plies < position->plies; past.plies++) {
        const int is_second = position_mover(&past);
        if (!is_second || past.plies == 0 || *comment.text) {
            char word[24];
            snprintf(word, sizeof word, is_second ? "%ld..." : "%ld.", number);
            write_word(writer, word);
        }
        write_word(writer, name_in_record(&past, position->steps[past.plies + 1].move).text);
        comment =
            move_notes_take(&writer->notes, record->number, past.plies + 1 - record->opening_plies);
        if (*comment.text) write_word(writer, comment.text);
        number += is_second;
    }
}

/* In PDN 3.0 Black begins, a FEN counts no moves and needs no SetUp, and only * ends a game. */
static void write_portable(Writer *writer, const Record *record) {
    static const char *const RESULTS[] = {"0-1", "1/2-1/2", "1-0"};
    const bool is_pdn = game_has_format(record->position.variant->game, GAME_FORMAT_PDN);
    const Phrase white_time = pgn_time_control(writer->report, record->labels[0]);
    const Phrase black_time = pgn_time_control(writer->report, record->labels[1]);
    const bool has_time_odds = !is_pdn && strcmp(white_time.text, black_time.text) != 0;
    const Phrase plies = phrase("%d", record->position.plies);
    const char *tags[][2] = {{"Event", OWN_EVENT},
                             {"Site", "?"},
                             {"Date", writer->date.text},
                             {"Round", record->id},
                             {"White", record->players[is_pdn]},
                             {"Black", record->players[!is_pdn]},
                             {"Result", RESULTS[record->half_points]},
                             /* After those seven, in the order of ASCII. */
                             {"BlackTimeControl", has_time_odds ? black_time.text : NULL},
                             {"FEN", record->opening},
                             {"GameType", is_pdn ? "21" : NULL},
                             {"PlyCount", is_pdn ? NULL : plies.text},
                             {"SetUp", is_pdn ? NULL : "1"},
                             {"Termination", TERMINATIONS[record->reason]},
                             {"TimeControl", is_pdn || has_time_odds ? NULL : white_time.text},
                             {"WhiteTimeControl", has_time_odds ? white_time.text : NULL}};
    for (int i = 0; i < LENGTH(tags); i++)
        if (tags[i][1]) write_tag(writer->out, tags[i][0], tags[i][1]);
    fputc('\n', writer->out);
    const char *move_number = strrchr(record->opening, ' '); /* a FEN's last field */
    write_moves(writer, record, move_number ? strtol(move_number, NULL, 10) : 1);
    write_word(writer, is_pdn ? "*" : RESULTS[record->half_points]);
    fputs("\n\n", writer->out);
}

static void write_property(FILE *out, const char *name, const char *value) {
    fprintf(out, "%s[", name);
    for (; *value; value++)
        fprintf(out, "%s%c", *value == ']' || *value == '\\' ? "\\" : "", *value);
    fputc(']', out);
}

static Phrase result_in_sgf(const Record *record) {
    static const char *const CAUSES[REASON_COUNT] = {
        [REASON_TIME] = "T",    [REASON_TIMEOUT] = "T", [REASON_CRASH] = "F",
        [REASON_ILLEGAL] = "F", [REASON_RESIGN] = "R",  [REASON_ADJUDICATION] = "R"};
    const Game *game = record->position.variant->game;
    Score score;
    const bool has_margin =
        game->scoring == SCORING_MARGIN && position_finished(&record->position, &score);
    if (record->half_points == 1) return phrase("0");
    const char winner = record->half_points ? 'B' : 'W';
    if (CAUSES[record->reason]) return phrase("%c+%s", winner, CAUSES[record->reason]);
    return phrase("%c+%s", winner, has_margin ? label_margin(game, score).text : "");
}

/* An opening that no moves lead to. */
static void write_set_up(Writer *writer, const Position *position) {
    const Variant *variant = position->variant;
    BoardView view = {0};
    variant->game->info->view(variant->rules, position_state(position), &view);
    bool has_stones = false;
    for (int side = 0; side < 2; side++) {
        const char *name = side ? "AW" : "AB";
        for (const Cell *cell = view.cells; cell < view.cells + view.cell_count; cell++)
            if (cell->piece.letter == view.sides[side].letter) {
                write_property(writer->out, name, cell->name);
                name = "";
                has_stones = true;
            }
    }
    if (has_stones || position_mover(position))
        write_property(writer->out, "PL", position_mover(position) ? "W" : "B");
}

/* Where the opening ends, as {book} says in PGN. */
static const char *book_mark(const Record *record, int plies) {
    return plies == record->opening_plies ? "C[book]" : "";
}

static void write_sgf(Writer *writer, const Record *record) {
    const Position *position = &record->position;
    const Variant *variant = position->variant;
    FILE *out = writer->out;
    fprintf(out, "(;FF[4]GM[%d]CA[UTF-8]SZ[%d]", variant->game->info->sgf_game,
            (int)variant_option(variant, "size"));
    if (option_find(variant->game->info->options, "komi") >= 0)
        fprintf(out, "KM[%g]RU[Chinese]", option_decimal(variant_option(variant, "komi")));
    write_property(out, "EV", OWN_EVENT);
    write_property(out, "RO", record->id);
    write_property(out, "ON", record->opening);
    write_property(out, "PB", record->players[0]);
    write_property(out, "PW", record->players[1]);
    write_property(out, "RE", result_in_sgf(record).text);
    Position past = position_at_ply(position, 0);
    write_set_up(writer, &past);
    fprintf(out, "%s\n", book_mark(record, 0));
    for (; past.plies < position->plies; past.plies++) {
        const MoveName point = sgf_name_move(&past, position->steps[past.plies + 1].move);
        const Phrase node = phrase(";%c[%s]%s", "BW"[position_mover(&past)], point.text,
                                   book_mark(record, past.plies + 1));
        write_word(writer, node.text);
    }
    fputs(")\n", out);
}

static bool has_pgn(const Game *game) { return game_has_format(game, GAME_FORMAT_PGN); }
static bool has_pdn(const Game *game) { return game_has_format(game, GAME_FORMAT_PDN); }
static bool has_sgf(const Game *game) { return game->info->sgf_game; }

static const Format FORMATS[] = {{"games.pgn", has_pgn, write_portable, NULL},
                                 {"games.pdn", has_pdn, write_portable, NULL},
                                 {"games.sgf", has_sgf, write_sgf, "sgf"}};

static bool holds(const Format *format, const char *game) {
    const Build *build = registry_find_game(game, NULL);
    return build && format->holds(build->game);
}

/* games.csv has the opening's board, or its moves in one word. */
static void spell_out_opening(Record *record) {
    Position *position = &record->position;
    if (position->transcript) {
        position_spell_out(position, record->opening);
    } else if (has_sgf(position->variant->game)) {
        const Stones stones = stones_of(position);
        Position played;
        if (stones_play(position->variant, &stones, &played)) {
            position_close(position);
            *position = played;
        }
    }
    record->opening_plies = position->plies;
}

typedef bool Content(Writer *writer, const void *source, Error *error);

/* Straight to a file, since a long tournament's games would not fit in a Draft. */
static bool save(const Format *format, Ledger *ledger, const char *name, Content *content,
                 const void *source, Error *error) {
    Replacement replacement;
    if (!ledger_begin(ledger, name, &replacement, error)) return false;
    const char *folder = ledger->folder;
    char *path = folder_path(folder, name);
    char *temporary = folder_path(folder, phrase("%s.part", name).text);
    Writer writer = {.format = format, .ledger = ledger, .out = fopen(temporary, "w")};
    const bool is_read = writer.out && content(&writer, source, error);
    bool is_written = writer.out && !ferror(writer.out);
    if (writer.out) is_written = fclose(writer.out) == 0 && is_written;
    if (is_read && is_written) is_written = rename(temporary, path) == 0;
    if (!is_written) error_write(error, ERROR_RUN, "cannot write %s: %s", path, strerror(errno));
    unlink(temporary);
    ledger_end(ledger, &replacement, is_read && is_written);
    free(path);
    free(temporary);
    return is_read && is_written;
}

static bool write_game(Writer *writer, const void *record, Error *error UNUSED) {
    writer->column = 0;
    writer->format->write(writer, record);
    return true;
}

static bool is_saved(const Writer *writer, const char *name, const Record *record) {
    Draft draft;
    writer->format->write(&(Writer){.out = draft_begin(&draft)}, record);
    const char *text = draft_text(&draft);
    const size_t length = strlen(text);
    const bool is_same =
        folder_file_begins(writer->ledger->folder, name, text, length) == (long)length;
    draft_discard(&draft);
    return is_same;
}

/* GoGui refuses a file with several games, and HexGui reads only the first. */
static bool save_alone(const Writer *writer, const Record *record, Error *error) {
    const Phrase name = phrase(GAMES_FOLDER "/%s.%s", record->id, writer->format->extension);
    if (is_saved(writer, name.text, record)) return true; /* replacing a file waits for the disk */
    return save(writer->format, writer->ledger, name.text, write_game, record, error);
}

static bool read_record(const Variant *variant, const RawGame *game, Record *record, Error *error) {
    Position *position = &record->position;
    if (!position_parse(variant, game->opening, position, NULL, error)) return false;
    const int opener = position_mover(position);
    record->players[opener] = paths_hidden(game->first);
    record->players[!opener] = paths_hidden(game->second);
    record->labels[opener] = game->first;
    record->labels[!opener] = game->second;
    record->half_points = (int)(opener ? 2 - game->result : game->result);
    record->opening = position_label(position);
    spell_out_opening(record);
    const char *moves = game->moves;
    return position_play_text(position, &moves, error);
}

static bool add_game(Writer *writer, const RawGame *game, Error *error) {
    if (!writer->variant.label || strcmp(game->game, writer->variant.label) != 0) {
        variant_close(&writer->variant);
        if (!variant_open(game->game, &writer->variant, error)) return false;
    }
    const Phrase id = phrase("%lld", (long long)game->id);
    Record record = {.number = game->id, .id = id.text, .reason = (Reason)game->reason};
    bool ok = read_record(&writer->variant, game, &record, error);
    if (ok) ok = write_game(writer, &record, error);
    if (ok && writer->format->extension) ok = save_alone(writer, &record, error);
    free(record.players[0]);
    free(record.players[1]);
    free(record.opening);
    position_close(&record.position);
    return ok;
}

static bool see_game(void *context, const void *row, Error *error) {
    Writer *writer = context;
    const RawGame *game = row;
    const bool ok = !holds(writer->format, game->game) || add_game(writer, game, error);
    move_notes_skip(&writer->notes, game->id);
    return ok;
}

static bool write_games(Writer *writer, const void *report, Error *error) {
    const char *folder = writer->ledger->folder;
    writer->report = report;
    writer->date = pgn_date(folder);
    if (writer->format->holds == has_pgn) writer->notes = move_notes_open(folder);
    const bool ok = schema_read(&RAW_GAMES, folder, see_game, writer, error);
    move_notes_close(&writer->notes);
    variant_close(&writer->variant);
    return ok;
}

static bool create_games_folder(const char *folder, Error *error) {
    char *path = folder_path(folder, GAMES_FOLDER);
    const bool ok = folder_create(path, error);
    free(path);
    return ok;
}

bool records_save(const Report *report, Ledger *ledger, const Names *games, Error *error) {
    for (const Format *format = FORMATS; format < FORMATS + LENGTH(FORMATS); format++) {
        bool is_needed = false;
        for (int i = 0; i < games->count; i++)
            is_needed |= holds(format, games->items[i]);
        if (!is_needed) continue;
        if (format->extension && !create_games_folder(ledger->folder, error)) return false;
        if (!save(format, ledger, format->file, write_games, report, error)) return false;
    }
    return true;
}
