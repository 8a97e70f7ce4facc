#include "harness/rating/game_rows.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "harness/formats/csv_file.h"
#include "harness/formats/left_out.h"
#include "harness/formats/pdn_results.h"
#include "harness/formats/sgf_moves.h"
#include "harness/formats/twogtp_file.h"
#include "harness/model/key_set.h"
#include "harness/os/console.h"
#include "harness/rating/game_tables.h"
#include "harness/rating/spellings.h"

/* Of a table from anywhere, which needs only the columns before ID. */
enum { FIRST, SECOND, RESULT, ID, GAME, OPENING, REASON, MOVES, COLUMN_COUNT };
static const char *const COLUMNS[] = {"first", "second",  "result", "id",
                                      "game",  "opening", "reason", "moves"};

enum {
    UNRATABLE,
    ODD_RESULT,
    CONTRADICTED,
    SELF_PLAY,
    COMMENTED,
    DISPUTED,
    SWAPPED,
    ODD_WINNER,
    CAUSE_COUNT
};
static const char *const CAUSES[CAUSE_COUNT] = {
    [UNRATABLE] = "without a result or with unknown players",
    [ODD_RESULT] = "whose result is not 1-0, 1/2-1/2 or 0-1",
    [CONTRADICTED] = "whose Result tag and closing marker disagree",
    [SELF_PLAY] = "in which both players have the same name",
    [COMMENTED] = "that a # makes a comment",
    [DISPUTED] = "whose winner the two programs dispute",
    [SWAPPED] = "in which the players swapped colours, so that the winner is in doubt",
    [ODD_WINNER] = "whose result is not B+, W+ or a draw"};

typedef struct {
    const char *path;
    GameRowVisitor *visit;
    void *context;
    long unfinished;
    LeftOut left_out[CAUSE_COUNT];
    Damaged damaged;
    Spellings spellings;
    PdnSurvey survey;
    bool has_black_first;
    bool knows_players;
    KeySet players;
} Reader;

/* Only a forfeit can end a game before its first move. Else the moves were not recorded. */
static const char *recorded_moves(const char *moves, Reason reason) {
    return *moves || reason != REASON_NORMAL ? moves : NULL;
}

static bool visit_own_game(void *context, const void *row, Error *error) {
    const Reader *reader = context;
    const RawGame *raw = row;
    if (!csv_check_unrounded("opening", raw->opening, error)) return false;
    if (*raw->first && strcmp(raw->first, raw->second) == 0)
        return error_set(error, "both players are called '%.100s'", raw->first);
    const GameRow game = {.id = raw->id,
                          .game = raw->game,
                          .opening = raw->opening,
                          .moves = recorded_moves(raw->moves, (Reason)raw->reason),
                          .first = raw->first,
                          .second = raw->second,
                          .half_points = (int)raw->result,
                          .reason = (Reason)raw->reason};
    return reader->visit(reader->context, &game, error);
}

/* As points, or as PGN writes it. */
static bool read_result(const CsvRow *row, int *half_points, Error *error) {
    *half_points = pgn_half_points(row->cells[RESULT]);
    if (*half_points >= 0) return true;
    double points;
    if (!csv_number(row, RESULT, &points, error) || (points != 0 && points != 0.5 && points != 1))
        return error_set(error, "result must be 1, 0.5 or 0, or 1-0, 1/2-1/2 or 0-1, not '%.40s'",
                         row->cells[RESULT]);
    *half_points = (int)(2 * points);
    return true;
}

/* Of a result that gives no points: *, ?, 0-0, a forfeit such as +/- or 1F-0F, or a word for none.
 */
static bool is_no_result(const char *result) {
    static const char *const WORDS[] = {"NA",        "N/A",        "#N/A",    "NaN",
                                        "null",      "none",       "bye",     "forfeit",
                                        "postponed", "adjourned",  "aborted", "abandoned",
                                        "cancelled", "unfinished", "ongoing", "void"};
    const char *symbols = strchr(result, 'F') ? "01F- " : "*?0+-/: ";
    const bool has_only_symbols = result[strspn(result, symbols)] == '\0';
    return has_only_symbols || text_find(result, WORDS, LENGTH(WORDS)) >= 0;
}

/* Lists for people number their games under Game, and count the moves under Moves. */
static bool is_small_number(const char *cell) {
    return *cell && strlen(cell) < 7 && !cell[strspn(cell, "0123456789.")];
}

static bool is_unknown(const char *player) {
    return !is_letter(*player) && !player[strspn(player, "?- ")];
}

static bool leave_out_unplayed(Reader *reader, const char *result, long line) {
    reader->unfinished += !*result || strcmp(result, "*") == 0;
    return left_out_add(&reader->left_out[is_no_result(result) ? UNRATABLE : ODD_RESULT], line);
}

static bool pass_on(Reader *reader, GameRow *game, long line, Error *error) {
    if (is_unknown(game->first) || is_unknown(game->second))
        return left_out_add(&reader->left_out[UNRATABLE], line);
    game->first = spellings_settle(&reader->spellings, game->first);
    game->second = spellings_settle(&reader->spellings, game->second);
    if (*game->first && strcmp(game->first, game->second) == 0)
        return left_out_add(&reader->left_out[SELF_PLAY], line);
    return reader->visit(reader->context, game, error);
}

static bool read_table(Reader *reader, CsvVisitor *visit, Error *error) {
    CsvColumns columns = {.aliases = {[FIRST] = "white", [SECOND] = "black"},
                          .count = COLUMN_COUNT,
                          .doubts_comments = true};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        columns.names[i] = COLUMNS[i];
        columns.is_required[i] = i < ID;
    }
    return csv_file_read_columns(reader->path, &columns, visit, reader, error);
}

static bool note_players(void *context, const CsvRow *row, Error *error UNUSED) {
    Reader *reader = context;
    key_set_add(&reader->players, hash_text(row->cells[FIRST]));
    key_set_add(&reader->players, hash_text(row->cells[SECOND]));
    return true;
}

/* "#1 seed" is a name, but "#Ash" comments a row out if Ash plays elsewhere in the file. */
static bool starts_with_name(Reader *reader, const CsvRow *row) {
    if (row->places[FIRST] && row->places[SECOND]) return false;
    if (!reader->knows_players) read_table(reader, note_players, &(Error){0});
    reader->knows_players = true;
    const char *name = row->cells[row->places[FIRST] ? SECOND : FIRST];
    return !key_set_has(&reader->players, hash_text(text_skip_space(name + strspn(name, "#"))));
}

static bool visit_row(void *context, const CsvRow *row, Error *error) {
    Reader *reader = context;
    const char *const *cells = row->cells;
    /* Files that were joined end to end have their header again. */
    if (strcasecmp(cells[RESULT], COLUMNS[RESULT]) == 0) return true;
    int half_points;
    const bool has_result = read_result(row, &half_points, error);
    if (!has_result && is_no_result(cells[RESULT]))
        return leave_out_unplayed(reader, cells[RESULT], row->line);
    if (row->may_be_comment && !(has_result && starts_with_name(reader, row)))
        return left_out_add(&reader->left_out[COMMENTED], row->line);
    if (!has_result) return false;
    reader->has_black_first = row->is_alias[FIRST] && row->places[SECOND] < row->places[FIRST];
    if (!csv_check_unrounded("opening", cells[OPENING], error)) return false;

    GameRow game = {.opening = *cells[OPENING] ? cells[OPENING] : NULL,
                    .first = cells[FIRST],
                    .second = cells[SECOND],
                    .half_points = half_points,
                    .reason = reason_of(cells[REASON])};
    const bool is_list = !csv_has(row, REASON);
    if (csv_has(row, GAME) && !(is_list && is_small_number(cells[GAME]))) game.game = cells[GAME];
    if (csv_has(row, MOVES) && !(is_list && is_small_number(cells[MOVES])))
        game.moves = recorded_moves(cells[MOVES], game.reason);
    if (!csv_has(row, ID) || !csv_integer(row, ID, 0, UINT32_MAX, &game.id, error)) game.id = -1;
    return pass_on(reader, &game, row->line, error);
}

static int half_points_of(const Reader *reader, const PgnGame *pgn, const char *result) {
    return pdn_is_draughts(&reader->survey, pgn) ? pdn_half_points(result)
                                                 : pgn_half_points(result);
}

/* In PDN 3.0, a * only separates games. */
static bool is_contradicted(const Reader *reader, const PgnGame *pgn) {
    if (!*pgn->marker || (*pgn->marker == '*' && pdn_is_draughts(&reader->survey, pgn)))
        return false;
    return half_points_of(reader, pgn, pgn->marker) != half_points_of(reader, pgn, pgn->result);
}

static bool visit_pgn_game(void *context, const PgnGame *pgn, Error *error) {
    Reader *reader = context;
    if (pgn->damage.line) return damaged_add(&reader->damaged, pgn->line, &pgn->damage);
    const int half_points = half_points_of(reader, pgn, pgn->result);
    if (half_points < 0) return leave_out_unplayed(reader, pgn->result, pgn->line);
    if (is_contradicted(reader, pgn))
        return left_out_add(&reader->left_out[CONTRADICTED], pgn->line);
    bool black_begins;
    const bool has_winner = half_points != 1 && !is_unknown(pgn->white) && !is_unknown(pgn->black);
    const bool knows_who_begins = pdn_black_begins(&reader->survey, pgn, &black_begins, error);
    if (has_winner && !knows_who_begins) return false;
    char *booked = pgn->book_length
                       ? memory_printf("%s moves %.*s", pgn->fen, pgn->book_length, pgn->moves)
                       : NULL;
    const char *fen = *pgn->fen ? pgn->fen : NULL;
    GameRow game = {.id = -1,
                    .opening = booked ? booked : fen,
                    .moves = *pgn->moves || pgn->is_own ? pgn->moves : NULL,
                    .first = black_begins ? pgn->black : pgn->white,
                    .second = black_begins ? pgn->white : pgn->black,
                    .half_points = half_points};
    const bool ok = pass_on(reader, &game, pgn->line, error);
    free(booked);
    return ok;
}

/* The rules, the stones that are set up, and the first moves. The caller frees it. */
static char *describe_sgf(const SgfGame *sgf, int plies) {
    const char *end = sgf->moves;
    for (int ply = 0; ply < plies && *end; ply++)
        end = sgf_next_word(end);
    return memory_printf("%s %s %s %s; %.*s", sgf->game, sgf->size, sgf->komi, sgf->set_up,
                         (int)(end - sgf->moves), sgf->moves);
}

/* The caller frees it. NULL if the game has none. */
static char *opening_of(const SgfGame *sgf) {
    /* A tournament's own has the name from games.csv, so that it is resampled in the same way. */
    if (sgf->book_moves >= 0 && *sgf->opening) return memory_printf("%s", sgf->opening);
    /* Black's stones alone are a handicap, and no opening that both sides take in turn. */
    if (sgf->book_moves < 0 && !strchr(sgf->set_up, 'W')) return NULL;
    return describe_sgf(sgf, sgf->book_moves);
}

static bool visit_sgf_game(void *context, const SgfGame *sgf, Error *error) {
    Reader *reader = context;
    if (sgf->damage.line) return damaged_add(&reader->damaged, sgf->line, &sgf->damage);
    const int half_points = sgf_half_points(sgf->result);
    if (half_points < 0)
        return left_out_add(&reader->left_out[is_no_result(sgf->result) ? UNRATABLE : ODD_WINNER],
                            sgf->line);
    if (sgf_swaps_sides(sgf)) return left_out_add(&reader->left_out[SWAPPED], sgf->line);
    char *opening = opening_of(sgf);
    char *moves = *sgf->moves || sgf->book_moves >= 0 ? describe_sgf(sgf, INT_MAX) : NULL;
    GameRow game = {.id = -1,
                    .opening = opening,
                    .moves = moves,
                    .first = sgf->black,
                    .second = sgf->white,
                    .half_points = half_points};
    const bool ok = pass_on(reader, &game, sgf->line, error);
    free(opening);
    free(moves);
    return ok;
}

static bool visit_twogtp_game(void *context, const TwogtpGame *row, Error *error) {
    Reader *reader = context;
    if (row->damage.line) return damaged_add(&reader->damaged, row->line, &row->damage);
    if (row->half_points < 0)
        return left_out_add(&reader->left_out[row->is_disputed ? DISPUTED : UNRATABLE], row->line);
    GameRow game = {.id = -1,
                    .moves = row->identity,
                    .first = row->black,
                    .second = row->white,
                    .half_points = row->half_points};
    return pass_on(reader, &game, row->line, error);
}

static SourceKind kind_of_line(const char *line) {
    if (pgn_starts_with_tag(line)) return SOURCE_PGN;
    if (sgf_starts(line)) return SOURCE_SGF;
    return twogtp_is_header(line) ? SOURCE_TWOGTP : SOURCE_CSV;
}

bool game_rows_recognise(const char *path, SourceKind *kind, Error *error) {
    enum { MOST_LINES = 20 };
    *kind = SOURCE_CSV;
    TextFile file;
    const bool is_open = text_file_open(path, &file, error);
    int lines = 0; /* that are neither blank nor comments */
    while (is_open && *kind == SOURCE_CSV && lines < MOST_LINES) {
        if (!sgf_or_text_next(&file, error)) break;
        const char *line = text_skip_space(file.line);
        *kind = kind_of_line(line);
        if (!strchr(";%#", *line)) lines++;
    }
    const bool ok = is_open && !file.failed;
    text_file_close(&file);
    return ok;
}

static bool read_source(Reader *reader, SourceKind kind, Error *error) {
    const char *path = reader->path;
    switch (kind) {
    case SOURCE_TOURNAMENT:
        return schema_read_file(&RAW_GAMES, path, visit_own_game, reader, error);
    case SOURCE_PGN:
        if (!pdn_survey(path, &reader->survey, error)) return false;
        return pgn_file_read(path, visit_pgn_game, reader, error);
    case SOURCE_SGF: return sgf_file_read(path, visit_sgf_game, reader, error);
    case SOURCE_TWOGTP: return twogtp_file_read(path, visit_twogtp_game, reader, error);
    default: return read_table(reader, visit_row, error);
    }
}

bool game_rows_read(const char *path, SourceKind kind, GameRowVisitor *visit, void *context,
                    long *unfinished, Error *error) {
    Reader reader = {.path = path, .visit = visit, .context = context};
    const bool ok = read_source(&reader, kind, error);
    if (ok && reader.damaged.records.count)
        console_note("%s", damaged_describe(&reader.damaged).text);
    for (int cause = 0; ok && cause < CAUSE_COUNT; cause++)
        if (reader.left_out[cause].count)
            console_note("%s",
                         left_out_describe(&reader.left_out[cause], "game", CAUSES[cause]).text);
    if (ok && reader.has_black_first)
        console_note(
            "Black's column comes first, but 1 and 1-0 are read as White's wins; if they are "
            "Black's, call the columns first and second");
    if (ok) spellings_note_case(&reader.spellings);
    spellings_free(&reader.spellings);
    key_set_free(&reader.players);
    *unfinished = reader.unfinished;
    return ok;
}
