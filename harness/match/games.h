/* What every kind of experiment that plays games shares: its flags, its plan and its raw tables.
 * Its own plan starts with a Schedule. */
#pragma once

#include "harness/match/audit.h"
#include "harness/match/job.h"
#include "harness/match/openings.h"
#include "harness/match/referee.h"
#include "harness/rating/game_tables.h"

extern const Flag FLAG_MARGIN, FLAG_PATIENCE, FLAG_MOVE_CAP, FLAG_ENFORCE_TIME;
extern const Flag FLAG_RESIGN, FLAG_DRAW_RULE;

#define BOOK_FLAGS &FLAG_OPENINGS, &FLAG_SHUFFLE, &FLAG_OPENING_PLIES, &FLAG_BALANCE
#define OPENING_FLAGS &FLAG_PAIRS, &FLAG_EXTEND, BOOK_FLAGS
#define REFEREE_FLAGS                                                                              \
    &FLAG_RESIGN, &FLAG_DRAW_RULE, &FLAG_MOVE_CAP, &FLAG_PATIENCE, &FLAG_ENFORCE_TIME,             \
        &FLAG_MARGIN, &FLAG_LOG

/* Once the games and the entrants are set up: reads the terms, and chooses the openings. */
bool games_plan(Plan *plan, Arguments *arguments, Error *error);

/* Once the schedule has its blocks. */
bool games_count_jobs(Plan *plan, Error *error);

int64_t games_count_moves(const Plan *plan, const void *row);
int64_t games_count_faults(const Plan *plan, const void *game);
bool games_export(const Report *report, Ledger *ledger, Error *error);

/* For a Kind: all that it needs, or else the parts. */
#define GAME_TABLES                                                                                \
    [TABLE_GAMES] = {&RAW_GAMES, NULL, audit_game_tolerance},                                      \
    [TABLE_MOVES] = {&RAW_MOVES, games_count_moves, audit_move_tolerance},                         \
    [TABLE_FAULTS] = {&RAW_FAULTS, games_count_faults, NULL}
#define HAS_GAMES                                                                                  \
    .unit = "games", .timing = TIMES_NOTHING, .scratchpad_size = sizeof(GameRecord),               \
    .export = games_export
#define PLAYS_GAMES                                                                                \
    HAS_GAMES, .tables = {GAME_TABLES}, .run = games_play, .salvage = games_salvage,               \
               .audit = audit_games

bool games_observe(const char *folder, Observations *observations, Error *error);
