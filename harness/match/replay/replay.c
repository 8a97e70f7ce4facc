#include "harness/match/replay/replay.h"
#include "harness/report/stored_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/board/board_json.h"
#include "harness/formats/html.h"
#include "harness/formats/json.h"
#include "harness/model/dice.h"
#include "harness/model/labels.h"
#include "harness/os/folder.h"
#include "harness/rating/game_tables.h"

static const char STYLE[] = {
#include "embedded/replay.css.inc"
    '\0'};
static const char VIEWER[] = {
#include "embedded/replay.html.inc"
    '\0'};
static const char GRAPH_SCRIPT[] = {
#include "embedded/turning.js.inc"
#include "embedded/value_graph.js.inc"
    '\0'};
static const char SCRIPT[] = {
#include "embedded/replay.js.inc"
    '\0'};

/* One game, played through. */
typedef struct {
    const SelectedGame *selected;
    const char *engines[2]; /* of movers 0 and 1 */
    int half_points;        /* of mover 0 */
    Position position;
    int opening_plies;
} Replay;

static void write_number(FILE *out, int64_t number) {
    if (number == UNKNOWN)
        fputs(",null", out);
    else
        fprintf(out, ",%lld", (long long)number);
}

static void write_pair(FILE *out, const char *key, const char *first, const char *second) {
    fprintf(out, ",\"%s\":[", key);
    json_quote(out, first);
    fputc(',', out);
    json_quote(out, second);
    fputc(']', out);
}

static void write_value(FILE *out, const MoveNote *note, const Variant *variant) {
    const Game *game = variant->game;
    const Scoring scoring = game->scoring;
    const bool is_score = fabs(note->value) <= SCORE_INFINITE && note->value == trunc(note->value);
    const Score value = is_score ? (Score)note->value : 0;
    const char *outcome = value > 0 ? "win" : "loss";
    if (isnan(note->value))
        fputs(",null", out);
    else if (scoring == SCORING_RAW || !score_is_decided(value) || note->is_guess)
        fprintf(out, ",%s",
                show_number(variant_has_chance(variant) ? round(1000 * note->value) / 1000 + 0.0
                                                        : note->value)
                    .text);
    else if (score_plies(value) > 0)
        fprintf(out, ",\"%s in %d\"", outcome, score_plies(value));
    else if (scoring == SCORING_MARGIN && score_margin(value))
        fprintf(out, ",\"%s by %s\"", outcome, label_margin(game, value).text);
    else
        fprintf(out, ",\"%s\"", outcome);
}

/* Steps over the rolls that follow, so that a board shows the dice that are to be played. */
static void skip_rolls(Position *past, const Position *whole) {
    while (past->plies < whole->plies && position_has_rolled(whole, past->plies))
        past->plies++;
}

/* With the roll before it, as in "31: 8/5+6/5". */
static Phrase name_with_roll(const Position *whole, int ply) {
    const Position before = position_at_ply(whole, ply);
    const MoveName move = label_move(&before, whole->steps[ply + 1].move);
    if (!ply || !position_has_rolled(whole, ply - 1)) return phrase("%s", move.text);
    return phrase("%s: %s", position_name_played(whole, ply - 1).text, move.text);
}

/* Each is [name, side, board, value, depth, nodes, microseconds]; the last four only if moves.csv
 * has it. */
static void write_moves(FILE *out, const Replay *replay, BoardPool *pool) {
    Position past = position_at_ply(&replay->position, replay->opening_plies);
    const Game *game = past.variant->game;
    skip_rolls(&past, &replay->position);
    Board *board = board_open(&past);
    fprintf(out, ",\"kind\":\"%s\",\"board\":", board->text ? "text" : "cells");
    board_json_step(pool, NULL, board, out);
    fputs(",\"moves\":[", out);
    for (int count = 0; past.plies < replay->position.plies; count++) {
        const int ply = past.plies++;
        skip_rolls(&past, &replay->position);
        Board *next = board_open_after(&past, board);
        fputs(count ? ",[" : "[", out);
        json_quote(out, name_with_roll(&replay->position, ply).text);
        fprintf(out, ",%d,", game->mover(past.steps[ply].state));
        board_json_step(pool, board, next, out);
        const MoveNote *note =
            count < replay->selected->plies ? &replay->selected->notes[count] : NULL;
        if (note && note->microseconds != UNKNOWN) {
            write_value(out, note, past.variant);
            write_number(out, note->depth);
            write_number(out, note->nodes);
            write_number(out, note->microseconds);
        }
        fputc(']', out);
        board_close(board);
        board = next;
    }
    fputc(']', out);
    board_close(board);
}

static void write_ending(FILE *out, const Replay *replay) {
    static const char *const CAUSES[REASON_COUNT] = {[REASON_TIME] = "on time",
                                                     [REASON_TIMEOUT] = "no answer in time",
                                                     [REASON_CRASH] = "a crash",
                                                     [REASON_ILLEGAL] = "an illegal move or answer",
                                                     [REASON_RESIGN] = "resignation",
                                                     [REASON_MOVE_CAP] = "the move cap",
                                                     [REASON_ADJUDICATION] = "adjudication"};
    const Variant *variant = replay->position.variant;
    const GameInfo *info = variant->game->info;
    const char *cause = CAUSES[replay->selected->reason];
    Score score;
    if (!cause && info->name_ending && position_finished(&replay->position, &score))
        cause = info->name_ending(variant->rules, position_state(&replay->position));
    const bool is_draw = replay->half_points == 1;
    char *text = memory_printf("%s%s%s%s%s.", is_draw ? "" : replay->engines[!replay->half_points],
                               is_draw ? "Drawn" : " won", cause ? " (" : "", cause ? cause : "",
                               cause ? ")" : "");
    json_member(out, "ending", text);
    free(text);
}

static void write_replay(FILE *out, const Replay *replay, const char *name, BoardPool *pool) {
    static const char *const SCORES[] = {"0\u20131", "\u00bd\u2013\u00bd", "1\u20130"};
    const Game *game = replay->position.variant->game;
    fprintf(out, "{\"id\":%lld", (long long)replay->selected->id);
    json_member(out, "score", SCORES[replay->half_points]);
    write_ending(out, replay);
    json_member(out, "game", name);
    write_pair(out, "engines", replay->engines[0], replay->engines[1]);
    write_pair(out, "sides", label_side(game, 0), label_side(game, 1));
    if (reason_is_fault(replay->selected->reason))
        write_pair(out, "fault", replay->selected->fault ? replay->selected->fault : "",
                   replay->selected->errors ? replay->selected->errors : "");
    write_moves(out, replay, pool);
    fputc('}', out);
}

/* Writes nothing if it fails. The variant is the last game's, and is opened again if need be. */
static bool add_game(FILE *out, const Report *report, const SelectedGame *selected,
                     Variant *variant, BoardPool *pool, Error *error) {
    const char *name = selected->game, *moves = selected->moves;
    Replay replay = {.selected = selected};
    bool ok = true;
    if (!variant->label || strcmp(variant->label, name) != 0) {
        variant_close(variant);
        ok = report_open_game(report, name, variant, error);
    }
    if (ok) ok = position_parse(variant, selected->opening, &replay.position, NULL, error);
    if (ok) {
        const int opener = position_mover(&replay.position);
        replay.engines[opener] = selected->first;
        replay.engines[!opener] = selected->second;
        replay.half_points = opener ? 2 - selected->half_points : selected->half_points;
        replay.opening_plies = replay.position.plies;
        ok = position_play_text(&replay.position, &moves, error);
    }
    if (ok) write_replay(out, &replay, name, pool);
    position_close(&replay.position);
    if (!ok) return error_prefix(error, "game %lld", (long long)selected->id);
    return true;
}

static void write_extent(FILE *out, const char *folder, int chosen, long played) {
    if (!chosen)
        html_element(out, "p", "games.csv holds no moves, so there is nothing to replay.");
    else if (chosen == played)
        html_element(out, "p", "All %ld games are here.", played);
    else
        html_element(
            out, "p",
            "A sample of %d of the %ld games: first those that a fault ended, and then pairs "
            "drawn at random with a fixed seed. games.csv has them all.",
            chosen, played);
    if (chosen && !folder_has(folder, RAW_MOVES.file))
        html_element(out, "p", "The folder has no moves.csv, so values and nodes are unknown.");
}

static bool take_fault(void *selection, const void *row, Error *error UNUSED) {
    const RawFault *fault = row;
    SelectedGame *game = selection_find(selection, fault->id);
    if (!game || game->fault) return true;
    game->fault = memory_printf("%s: %s", fault->engine, fault->cause);
    game->errors = memory_printf("%s", fault->stderr);
    return true;
}

/* Where a game's text lies in the draft of all. */
typedef struct {
    long start, length;
} Slice;

static void write_games(FILE *out, const char *text, const Slice *slices, int count,
                        BoardPool *pool) {
    fputs("<script id=games type=application/json>{\"games\":[\n", out);
    const char *separator = "";
    for (int i = 0; i < count; i++) {
        if (!slices[i].length) continue;
        fprintf(out, "%s%.*s", separator, (int)slices[i].length, text + slices[i].start);
        separator = ",\n";
    }
    fputs("\n],\"pool\":", out);
    board_pool_write(pool, out);
    fputs("}</script>\n", out);
}

/* The games are taken by lot until the page is full, and listed by id. */
void replay_write(FILE *out, const Report *report, Tally *tally) {
    const char *folder = report->folder;
    const char *untrusted = report_untrusted_game(report);
    if (untrusted && report->games.count == 1) {
        html_element(out, "aside",
                     "The replay runs the rules of %s, so it needs 'plymeter report --trust'.",
                     untrusted);
        return;
    }
    Selection *selection = &tally->selection;
    Error error;
    schema_read(&RAW_FAULTS, folder, take_fault, selection, &error);
    const size_t size = (size_t)selection->count;
    SelectedGame *by_lot = memory_zeroed(size + 1, sizeof *by_lot);
    if (size) {
        memcpy(by_lot, selection->games, size * sizeof *by_lot);
        qsort(by_lot, size, sizeof *by_lot, selected_by_lot);
    }
    Slice *slices = memory_zeroed(size + 1, sizeof *slices);
    Draft games;
    draft_begin(&games);
    BoardPool pool;
    board_pool_open(&pool);
    Variant variant = {0};
    int count = 0;
    int failures = 0;
    for (; count < selection->count; count++) {
        if (ftell(games.out) + ftell(pool.items.out) >= REPLAY_BYTES) break;
        Error cause;
        const long start = ftell(games.out);
        if (!add_game(games.out, report, &by_lot[count], &variant, &pool, &cause)) {
            if (!failures) error = cause;
            failures++;
        }
        const SelectedGame *listed = selection_find(selection, by_lot[count].id);
        slices[listed - selection->games] =
            (Slice){.start = start, .length = ftell(games.out) - start};
    }
    write_extent(out, folder, count, tally_total(tally)->games_played);
    if (failures)
        html_element(out, "aside", "%d of them cannot be replayed, such as %s.", failures,
                     error.message);
    fprintf(out, "<style>\n%s%s</style>\n%s", BOARD_STYLE, STYLE, VIEWER);
    write_games(out, draft_text(&games), slices, selection->count, &pool);
    fprintf(out, "<script>\n%s%s%s</script>\n", BOARD_SCRIPT, GRAPH_SCRIPT, SCRIPT);
    variant_close(&variant);
    board_pool_close(&pool);
    draft_discard(&games);
    free(slices);
    free(by_lot);
}
