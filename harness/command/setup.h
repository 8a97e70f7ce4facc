/* Turns the shared flags into games, engines, limits and positions. */
#pragma once

#include "harness/command/arguments.h"
#include "harness/command/flags.h"
#include "harness/formats/problems.h"
#include "harness/formats/table/table.h"
#include "harness/os/console.h"
#include "harness/players/entrant.h"

/* A zeroed Setup is empty. Free it even after an error. */
typedef struct {
    Variant variants[MAX_GAMES];
    Problems problems[MAX_GAMES];
    int game_count;
    Entrant entrants[MAX_ENGINES];
    int entrant_count;
    Handins handins; /* of a contest's bots; else it is zeroed */
    uint64_t seed;
    bool is_quiet; /* the user has had its notes already */
} Setup;

/* As console_note, unless the setup is quiet. */
#define setup_note(setup, ...) ((setup)->is_quiet ? (void)0 : console_note(__VA_ARGS__))

/* Adds the games of default runs as operands, if there are none. */
void setup_default_games(Arguments *arguments, bool must_end);

/* From the operands. Also reads the seed. */
bool setup_games(Setup *setup, const Arguments *arguments, Error *error);

/* From --engine, or else the classic four. */
bool setup_entrants(Setup *setup, Arguments *arguments, Error *error);

/* The part of that which follows their parsing. It refuses one that cannot play each game. */
bool setup_load_entrants(Setup *setup, Error *error);

/* For each game, from the WHERE flags, or else the start. */
bool setup_problems(Setup *setup, const Arguments *arguments, Error *error);

/* Refuses an empty sample, and says when it is smaller than wanted. `kind` names its items. */
bool setup_check_samples(const Setup *setup, const Samples *samples, int wanted, const char *kind,
                         Error *error);

bool setup_limits(const Arguments *arguments, Limits *limits, Error *error);

/* True if the user named positions, as opposed to having them sampled. */
bool setup_names_positions(const Arguments *arguments);

/* The most threads that any entrant uses. */
int setup_threads(const Setup *setup);

TableStyle setup_style(const Arguments *arguments);

void setup_free(Setup *setup);
