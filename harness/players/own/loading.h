/* Brings in the files that an entrant names, and gives its player the code for one game. Parsing an
 * entrant runs nothing: only entrant_load does, so a report can read any folder. */
#pragma once

#include "games/gauge.h"
#include "harness/model/position.h"
#include "harness/own/own.h"
#include "harness/players/entrant.h"

/* For each game that it will play. It also refuses what player_check_game does. */
bool entrant_load(Entrant *entrant, const Variant *variant, Error *error);

/* Before that: takes the files that both name as `loaded` read them, whatever was edited since. */
void entrant_share_sources(Entrant *entrant, const Entrant *loaded);

/* Before that: compiles at once what all pairs need. The caller must never have started threads. */
void entrants_prepare(Entrant *entrants, int count, const Variant *variants, int variant_count);

/* Its engine as compiled for the game, or the copy that reports to an Observer. NULL on error. */
const Engine *entrant_find_engine(const Entrant *entrant, const Variant *variant, bool is_observed,
                                  Error *error);

/* In place of Engine.create, for an engine in Python. */
bool entrant_create_script(const Entrant *entrant, const Variant *variant, void **memory,
                           Error *error);

/* Around a search. The first gives SearchRequest.script_failed, and the second raises a script's
 * mistake. */
const atomic_bool *scripts_begin_search(const Entrant *entrant, const Variant *variant,
                                        uint64_t seed);
void scripts_end_search(const Entrant *entrant, const Variant *variant);

/* The entrant's evaluation file, or else the evaluate(state) of a game in Python. Only the first
 * needs weights that are such; the others do nothing with any other. */
bool own_evaluation_open(const Entrant *entrant, const Variant *variant, const Spec *settings,
                         Weights *weights, const Option **parameters, Error *error);
void own_evaluation_set(Weights *weights, const Spec *settings, const int64_t *values);
void own_evaluation_begin(Weights *weights, const Position *root);
void own_evaluation_close(Weights *weights);

/* True for a loaded file that was written with no thought of dice: in Python it never looks at
 * game.chances, and in C it plays moves by itself and never asks whether a roll is due. */
bool entrant_overlooks_dice(const Entrant *entrant);
