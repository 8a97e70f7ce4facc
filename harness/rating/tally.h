/* Results added up from a file of games. */
#pragma once

#include "harness/rating/game_rows.h"
#include "harness/rating/section.h"
#include "harness/rating/selection.h"
#include "harness/rating/stage_list.h"
#include "harness/report/names.h"
#include "harness/report/report.h"

/* The course of a sequential test: its ratio after every `stride` pairs. */
enum { MOST_TRACED = 1000 };
typedef struct {
    long stride;
    int count;
    double llr[MOST_TRACED];
} Trace;

/* Ids from this one on belong to one game, up to the next span. */
typedef struct {
    int64_t first_id;
    int game;
} Span;

typedef struct {
    Names games, engines;
    Section *sections; /* one for each game, and then "all", which may borrow from the only one */
    int section_count;
    long unpaired_games; /* that a tournament leaves out: one side of an opening is no fair test */
    long unfinished_games;
    Sprt test; /* of engine 0 against engine 1 */
    Trace trace;
    Selection selection; /* of a tournament's games */
    Span *spans;
    int span_count;
} Tally;

/* The index of the engine that --anchor names, in any letter case; or -1, with an error. */
int tally_find_anchor(const char *given, const char *const *engines, int count, Error *error);

typedef struct {
    Sprt test;
    const char *anchor; /* ratings average 0 unless it names an engine that played */
    StageList stages;
    int64_t first_id;     /* earlier games are left out */
    const Roster *roster; /* in the order of run.ini, if engines may have joined; or NULL */
} TallyOptions;

/* Free the tally even if this fails. */
bool tally_read(const char *path, SourceKind kind, const TallyOptions *options, Tally *tally,
                Error *error);

void tally_free(Tally *tally);

/* The kind of game that a tournament's game with this id is. */
int tally_game_of(const Tally *tally, int64_t id);

static inline const Section *tally_total(const Tally *tally) {
    return &tally->sections[tally->section_count - 1];
}

/* The sections worth showing: "all" only repeats a single game. */
static inline int tally_shown_sections(const Tally *tally) {
    return tally->games.count > 1 ? tally->section_count : 1;
}
