/* Loads the module of a recipe, from the cache or by compiling it. It then stays loaded. */
#pragma once

#include "harness/own/c/recipe.h"

/* A handle for dlsym. NULL on error. Each `variant`, by its text, gets globals of its own. */
void *module_load(const Recipe *recipe, const char *variant, Error *error);

/* Compiles those that the cache lacks, on all cores. A failure is left for module_load to tell.
 * The caller must never have started threads. */
void module_prepare(const Recipe *recipes, int count);
