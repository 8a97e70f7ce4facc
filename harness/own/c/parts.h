/* A user's game, engine or evaluation in C, taken from its module and checked. */
#pragma once

#include "games/gauge.h"
#include "harness/model/variant.h"
#include "harness/own/c/recipe.h"

/* For the variant's game. The caller adds the engine and the evaluation. */
Recipe recipe_for(const Variant *variant);

bool c_game_open(const Source *source, const char *text, Variant *variant, Error *error);

/* NULL on error. */
const Engine *c_engine_load(const Recipe *recipe, const Variant *variant, Error *error);

/* Sets the weights' function, and `parameters`, which may become NULL. */
bool c_evaluation_load(const Source *source, const Variant *variant, Weights *weights,
                       const Option **parameters, Error *error);
