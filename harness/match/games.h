/* What every kind of experiment that plays games shares: its flags, its plan and its raw tables.
 * Its own plan starts with a Schedule. */
#pragma once

#include "harness/match/audit.h"
#include "harness/match/job.h"
#include "harness/match/openings.h"
#include "harness/match/referee.h"
#include "harness/rating/game_tables.h"

extern const Flag FLAG_MARGIN, FLAG_PATIENCE, FLAG_MOVE_CAP, FLAG_ENFORCE_TIME;

#define OPENING_FLAGS &FLAG_PAIRS, &FLAG_EXTEND, &FLAG_OPENINGS, &FLAG_OPENING_PLIES, &FLAG_BALANCE
#define REFEREE_FLAGS &FLAG_MOVE_CAP, &FLAG_PATIENCE, &FLAG_ENFORCE_TIME, &FLAG_MARGIN

/* Once the games and the entrants are set up: reads the terms, and chooses the openings. */
bool games_plan(Plan *plan, Arguments *arguments, Error *error);

/* Once the schedule has its blocks. */
bool games_count_jobs(Plan *plan, Error *error);

int64_t games_count_moves(const void *game);
int64_t games_count_faults(const void *game);
bool games_export(const Report *report, Ledger *ledger, Error *error);

/* For a Kind. */
#define PLAYS_GAMES                                                                                \
    .unit = "games", .timing = TIMES_NOTHING,                                                      \
    .tables = {[TABLE_GAMES] = {&RAW_GAMES, NULL, audit_game_tolerance},                           \
               [TABLE_MOVES] = {&RAW_MOVES, games_count_moves, audit_move_tolerance},              \
               [TABLE_FAULTS] = {&RAW_FAULTS, games_count_faults, NULL}},                          \
    .run = tournament_play, .scratchpad_size = sizeof(GameRecord), .salvage = tournament_salvage,  \
    .audit = audit_games, .export = games_export

bool games_observe(const char *folder, Observations *observations, Error *error);
