#include "harness/rating/tally.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "base/unknown.h"
#include "harness/model/key_set.h"
#include "harness/rating/game_tables.h"
#include "harness/stats/pairing.h"

/* A row in 24 bytes. */
typedef struct {
    uint64_t opening, moves : 48; /* hashes */
    uint64_t first : 16;
    uint32_t id;
    uint16_t second;
    uint8_t game;
    unsigned half_points : 2, reason : 3, has_opening : 1, has_moves : 1;
} ListedGame;

typedef struct {
    Tally *tally;
    SourceKind kind;
    const TallyOptions *options;
    ListedGame *list;
    size_t count;
    bool has_ids, is_sorted; /* an id for each row, and all different */
    long singles;
    KeySet seen; /* the ids, and then the games */
    Pairing played, distinct;
    KeySet openings_met;
} Reader;

/* Lists the sections that a game counts in: its own, and "all" if there are several. */
static int sections_of(const Tally *tally, int game, Section *sections[2]) {
    sections[0] = &tally->sections[game];
    sections[1] = &tally->sections[tally->games.count];
    return tally->games.count > 1 ? 2 : 1;
}

static void add_sample(Reader *reader, const Sample *sample, uint64_t group) {
    Section *sections[2];
    for (int i = sections_of(reader->tally, sample->game, sections) - 1; i >= 0; i--)
        section_add(sections[i], *sample, group);
}

/* The bootstrap draws an opening's games together. But when a match comes back to an opening, that
 * is a new draw: else a match from one position would be a single sample. */
static bool is_new_opening(Reader *reader, const PlayedGame *played) {
    const uint64_t engines =
        hash_mix((uint64_t)played->first + 1) + hash_mix((uint64_t)played->second + 1);
    return key_set_add(&reader->openings_met,
                       hash_pair(hash_pair(played->opening, engines), (uint64_t)played->game));
}

static void add_single(Reader *reader, const PlayedGame *played, bool has_opening) {
    const Sample sample = {.game = played->game,
                           .engine = played->first,
                           .opponent = played->second,
                           .games = 1,
                           .half_points = {played->half_points}};
    reader->singles++;
    uint64_t group = hash_mix((uint64_t)reader->singles);
    if (has_opening && is_new_opening(reader, played)) group = played->opening;
    add_sample(reader, &sample, group);
}

/* When the trace is full, every other point goes. */
static void trace_test(Tally *tally) {
    Trace *trace = &tally->trace;
    const int overall = tally->games.count > 1 ? tally->games.count : 0;
    const Match match = section_match(&tally->sections[overall], 0, 1);
    const Outcomes *outcomes = &match.outcomes;
    if ((long)outcomes_pairs(outcomes) % trace->stride) return;
    trace->llr[trace->count++] = sprt_llr(&tally->test, outcomes);
    if (trace->count < MOST_TRACED) return;
    trace->count /= 2;
    trace->stride *= 2;
    for (int i = 0; i < trace->count; i++)
        trace->llr[i] = trace->llr[2 * i + 1];
}

static int place_in_run(const Reader *reader, int engine) {
    const Roster *roster = reader->options->roster;
    const Participant *found =
        roster ? roster_find(roster, reader->tally->engines.items[engine]) : NULL;
    return found ? (int)(found - roster->items) : 0;
}

static int stage_of(const Reader *reader, const PlayedGame *played, long pair) {
    const StageList *stages = &reader->options->stages;
    if (!stages->count) return 0;
    const int first = place_in_run(reader, played->first);
    const int second = place_in_run(reader, played->second);
    return stage_list_find(stages, first > second ? first : second, pair);
}

/* `has_own_moves`: they are known, and no forfeit has cut them short. */
static void add_pair(Reader *reader, const PlayedGame *played, const PlayedGame *partner,
                     bool has_own_moves) {
    const Section *section = &reader->tally->sections[played->game];
    const long pair = section_match(section, played->first, played->second).pairs_played;
    const bool is_identical = has_own_moves && played->moves == partner->moves &&
                              played->half_points == partner->half_points;
    const Sample sample = {.game = played->game,
                           .engine = played->first,
                           .opponent = played->second,
                           .games = 2,
                           .half_points = {played->half_points, 2 - partner->half_points},
                           .is_identical = is_identical,
                           .stage = stage_of(reader, played, pair)};
    /* All pairings of a tournament reach an opening at the same turn. */
    const uint64_t turn = hash_mix((uint64_t)pair);
    add_sample(reader, &sample, is_new_opening(reader, played) ? played->opening : turn);
    if (reader->tally->test.is_set) trace_test(reader->tally);
}

static void add_game(Reader *reader, const ListedGame *listed) {
    const PlayedGame played = {.opening = listed->opening,
                               .moves = listed->moves,
                               .game = listed->game,
                               .first = listed->first,
                               .second = listed->second,
                               .half_points = listed->half_points};
    PlayedGame partner;
    const bool ends_pair = listed->has_opening && pairing_add(&reader->played, &played, &partner);
    const bool is_repeat =
        listed->has_moves && !key_set_add(&reader->seen, played_game_key(&played));
    const bool is_resigned = listed->reason == REASON_ADJUDICATION && played.half_points != 1;
    const int loser = played.half_points ? played.second : played.first;
    Section *sections[2];
    for (int i = sections_of(reader->tally, played.game, sections) - 1; i >= 0; i--) {
        sections[i]->games_played++;
        sections[i]->adjudicated += listed->reason == REASON_ADJUDICATION;
        sections[i]->standings[loser].resignations += is_resigned && !is_repeat;
        sections[i]->repeats += is_repeat;
        if (ends_pair) section_count_pair(sections[i], played.first, played.second);
        sections[i]->standings[played.first].endings[listed->reason] += played.half_points < 2;
        sections[i]->standings[played.second].endings[listed->reason] += played.half_points > 0;
    }
    if (is_repeat) return;
    if (!listed->has_opening)
        add_single(reader, &played, false);
    else if (pairing_add(&reader->distinct, &played, &partner))
        add_pair(reader, &played, &partner, listed->has_moves && !reason_is_fault(listed->reason));
}

_Static_assert(REASON_COUNT <= 8, "a ListedGame has three bits for the reason");

static bool list_row(void *context, const GameRow *row, Error *error) {
    Reader *reader = context;
    Tally *tally = reader->tally;
    if (reader->options->first_id && row->id < reader->options->first_id) return true;
    if (row->id < 0) reader->has_ids = false;
    if (reader->has_ids) reader->has_ids = key_set_add(&reader->seen, hash_mix((uint64_t)row->id));
    if (!reader->has_ids && reader->kind == SOURCE_TOURNAMENT)
        return error_set(error, "game %lld is listed twice", (long long)row->id);
    const NameKind who = reader->kind == SOURCE_TOURNAMENT ? NAME_OF_ENGINE : NAME_OF_PLAYER;
    int game = 0;
    int first, second;
    if (row->game && !names_intern(&tally->games, NAME_OF_GAME, row->game, &game, error))
        return false;
    if (!names_intern(&tally->engines, who, row->first, &first, error)) return false;
    if (!names_intern(&tally->engines, who, row->second, &second, error)) return false;
    if (reader->kind == SOURCE_TOURNAMENT) selection_offer(&tally->selection, row);
    if (reader->count && reader->list[reader->count - 1].id >= row->id) reader->is_sorted = false;
    reader->list = memory_grow(reader->list, reader->count, sizeof(ListedGame));
    reader->list[reader->count++] =
        (ListedGame){.opening = row->opening ? hash_text(row->opening) : 0,
                     .moves = row->moves ? hash_text(row->moves) >> 16 & 0xffffffffffffU : 0,
                     .first = (uint16_t)first,
                     .id = (uint32_t)row->id,
                     .second = (uint16_t)second,
                     .game = (uint8_t)game,
                     .half_points = (unsigned)row->half_points & 3U,
                     .reason = row->reason & 7,
                     .has_opening = row->opening != NULL,
                     .has_moves = row->moves != NULL};
    return true;
}

static int by_id(const void *left, const void *right) {
    const ListedGame *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

static uint16_t renumber(Names *to, const Names *from, int index) {
    return (uint16_t)(from->count ? names_add(to, from->items[index]) : index);
}

/* Release 1.0 wrote games as they finished, and a spreadsheet may have sorted them. The names too
 * go by the ids, so that the report is the same for any order. */
static void sort_by_id(Reader *reader) {
    Tally *tally = reader->tally;
    Names games = tally->games, engines = tally->engines;
    tally->games = tally->engines = (Names){0};
    qsort(reader->list, reader->count, sizeof(ListedGame), by_id);
    for (ListedGame *listed = reader->list; listed < reader->list + reader->count; listed++) {
        listed->game = (uint8_t)renumber(&tally->games, &games, listed->game);
        listed->first = renumber(&tally->engines, &engines, listed->first);
        listed->second = renumber(&tally->engines, &engines, listed->second);
    }
    names_free(&games);
    names_free(&engines);
}

int tally_find_anchor(const char *given, const char *const *engines, int count, Error *error) {
    for (int i = 0; i < count; i++)
        if (names_are_same(given, engines[i])) return i;
    const int found = text_find(given, engines, count);
    if (found >= 0) return found;
    unknown_refuse("engine", given, engines, count, "name one that plays", error);
    error_write_before(error, "--anchor");
    return -1;
}

static void close_sections(Tally *tally, const char *anchor_name) {
    const int anchor =
        anchor_name ? tally_find_anchor(anchor_name, (const char *const *)tally->engines.items,
                                        tally->engines.count, &(Error){0})
                    : -1;
    for (int i = 0; i < tally_shown_sections(tally); i++)
        section_close(&tally->sections[i], anchor);
    if (tally->games.count != 1) return;
    tally->sections[1] = tally->sections[0];
    tally->sections[1].name = "all";
}

static void note_span(Tally *tally, const ListedGame *listed) {
    if (tally->span_count && tally->spans[tally->span_count - 1].game == listed->game) return;
    tally->spans = memory_grow(tally->spans, (size_t)tally->span_count, sizeof(Span));
    tally->spans[tally->span_count++] = (Span){listed->id, listed->game};
}

int tally_game_of(const Tally *tally, int64_t id) {
    int span = tally->span_count - 1;
    while (span && tally->spans[span].first_id > id)
        span--;
    return tally->spans[span].game;
}

static bool add_up(Reader *reader, const char *path, Error *error) {
    Tally *tally = reader->tally;
    const SourceKind kind = reader->kind;
    key_set_free(&reader->seen);
    if (reader->has_ids && !reader->is_sorted) sort_by_id(reader);
    if (tally->test.is_set && tally->engines.count > 2)
        return error_set(error, "%s: a sequential test is between two engines, but %d played", path,
                         tally->engines.count);
    tally->section_count = tally->games.count + 1;
    tally->sections = memory_zeroed((size_t)tally->section_count, sizeof(Section));
    for (int i = 0; i < tally_shown_sections(tally); i++)
        tally->sections[i] =
            section_open(i < tally->games.count ? tally->games.items[i] : "all", &tally->test,
                         tally->engines.count, kind == SOURCE_TOURNAMENT);
    for (size_t i = 0; i < reader->count; i++) {
        add_game(reader, &reader->list[i]);
        if (kind == SOURCE_TOURNAMENT) note_span(tally, &reader->list[i]);
    }
    selection_close(&tally->selection);

    PlayedGame single;
    while (pairing_take_single(&reader->distinct, &single)) {
        if (kind == SOURCE_TOURNAMENT)
            tally->unpaired_games++;
        else
            add_single(reader, &single, true);
    }
    close_sections(tally, reader->options->anchor);
    if (tally_total(tally)->ranked) return true;
    return error_set(error, "%s: %s", path,
                     kind == SOURCE_TOURNAMENT ? "no opening has been played from both sides yet"
                                               : "it holds no finished game");
}

static void reader_free(Reader *reader) {
    free(reader->list);
    key_set_free(&reader->seen);
    pairing_free(&reader->played);
    pairing_free(&reader->distinct);
    key_set_free(&reader->openings_met);
}

bool tally_read(const char *path, SourceKind kind, const TallyOptions *options, Tally *tally,
                Error *error) {
    *tally = (Tally){.test = options->test, .trace = {.stride = 1}};
    Reader reader = {
        .tally = tally, .kind = kind, .options = options, .has_ids = true, .is_sorted = true};
    const bool ok =
        game_rows_read(path, kind, list_row, &reader, &tally->unfinished_games, error) &&
        add_up(&reader, path, error);
    reader_free(&reader);
    return ok;
}

void tally_free(Tally *tally) {
    for (int i = 0; tally->sections && i < tally_shown_sections(tally); i++)
        section_free(&tally->sections[i]);
    names_free(&tally->games);
    names_free(&tally->engines);
    selection_free(&tally->selection);
    free(tally->spans);
    free(tally->sections);
    *tally = (Tally){0};
}
