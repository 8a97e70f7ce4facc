/* An engine in Python: search(game, depth), which plymeter deepens, counts and stops as it does its
 * own. */
#pragma once

#include "harness/model/variant.h"
#include "harness/own/python/script.h"

/* Fills in the engine's promise and functions. Its options are those of `parameters`. */
bool python_engine_describe(const Source *source, const Spec *spec, Parameters *parameters,
                            Engine *engine, Error *error);

/* In place of Engine.create. `spec` is the text that gave the options their values. All must last.
 */
bool python_engine_create(const Source *source, const char *spec, const Option *options,
                          const int64_t *values, const Variant *variant, void **memory,
                          Error *error);
