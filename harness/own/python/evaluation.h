/* An evaluation in Python: a file's evaluate(game), or the evaluate(state) of a game in Python. */
#pragma once

#include "games/gauge.h"
#include "harness/model/position.h"
#include "harness/model/spec.h"
#include "harness/own/source.h"

/* `source` is NULL for the game's own. It sets the weights' function and script, and `parameters`,
 * which last until it is closed. Close it even if this fails. */
bool python_evaluation_open(const Source *source, const Variant *variant, const Spec *settings,
                            Weights *weights, const Option **parameters, Error *error);
void python_evaluation_close(Weights *weights);

/* Gives the function the values of those parameters that the settings name. */
void python_evaluation_set(Weights *weights, const Spec *settings, const int64_t *values);

/* The positions that it is asked about from now on lie below this one, which must last. */
void python_evaluation_begin(Weights *weights, const Position *root);
