/* Every game and engine in this program, found by name. CMake generates the table. */
#pragma once

#include "engines/engine.h"
#include "games/interface.h"

/* One compilation of a game, with every engine compiled for it. */
typedef struct {
    const Game *game;
    const Engine *const *engines;  /* ENGINE_COUNT of them, in the same order in every build */
    const Engine *const *observed; /* their copies that report to an Observer, or NULL for each */
    const char *file;              /* the game's, for messages */
    const char *stem;              /* of that file, and of its header */
} Build;

extern const Build BUILDS[];
extern const Build SCRIPTED_BUILD; /* for games in Python; no name finds it */
extern const char *const ENGINE_FILES[];
extern const bool ENGINE_IS_EXTENSION[];
extern const Game *const ENGINE_GAMES[];    /* the only one that each was compiled for, or NULL */
extern const int BUILD_COUNT, ENGINE_COUNT; /* at least 1 each */

/* What PLYMETER_GAMES and PLYMETER_ENGINES have not chosen. Each list ends with NULL. */
extern const char *const GAMES_LEFT_OUT[], *const ENGINES_LEFT_OUT[];

/* Names are read up to a colon, in any letter case. `error` may be NULL. */

/* The game's general build, or NULL. */
const Build *registry_find_game(const char *name, Error *error);

/* An index into Build.engines, or -1. */
int registry_find_engine(const char *name, Error *error);

/* True if the engine is one that this build has left out. */
bool registry_lacks_engine(const char *name);

/* The build of the same game with its default options as constants, or `general` itself. */
const Build *registry_standard_build(const Build *general);

/* The engines in the order that users see, from 0 to ENGINE_COUNT - 1. */
const Engine *registry_listed_engine(int place);
