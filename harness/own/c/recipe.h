/* What goes into a module: a shared object with a game, or with an engine or an evaluation that is
 * compiled for one game, just as the build compiles its own. */
#pragma once

#include "harness/own/source.h"

/* With neither an engine nor an evaluation, the module is the game. */
typedef struct {
    const char *game_name; /* of a built-in game; or NULL */
    const Source *game;
    bool is_standard;

    const char *engine_file; /* of a built-in engine, in the kit; or NULL */
    const Source *engine;
    bool is_observed;

    const Source *evaluation;
} Recipe;

/* What a module offers. Each of its units that holds the game's GAME_INFO numbers it, from 0. */
#define MODULE_GAME "plymeter_own_game"
#define MODULE_ENGINE "plymeter_own_engine_0"
#define MODULE_ESTIMATE "plymeter_estimate"
#define MODULE_PARAMETERS "plymeter_parameters"
#define MODULE_INFO "plymeter_info_"

typedef struct {
    char *name, *text;
    char *origin; /* the user's path, for the compiler's messages; or NULL */
    bool is_compiled;
} BuildFile;

/* A zeroed BuildFiles is empty. */
typedef struct {
    BuildFile *items;
    int count;
} BuildFiles;

/* The folders of the users' files among them, in which includes are looked for. */
enum { RECIPE_FOLDER_COUNT = 3 };
extern const char *const RECIPE_FOLDERS[RECIPE_FOLDER_COUNT];

/* All that the compiler needs beside the kit. Free the files even if this fails. */
bool recipe_write(const Recipe *recipe, const char *kit, BuildFiles *files, Error *error);
void build_files_free(BuildFiles *files);

/* The user's file that a failure is laid to. */
const Source *recipe_subject(const Recipe *recipe);
