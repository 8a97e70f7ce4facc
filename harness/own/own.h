/* A user's own game, from a file of Python or C. Opening one runs its code, so only what the user
 * has named or trusted comes here. All else goes to variant_open, which knows no files. */
#pragma once

#include "harness/model/variant.h"

/* From `name[:key=value,...]` or `FILE[:key=value,...]`. Close it even if this fails. */
bool own_variant_open(const char *text, Variant *variant, Error *error);

/* The text that opens it again. The caller frees it. */
char *own_variant_text(const Variant *variant);

bool own_game_is_python(const Variant *variant);

/* True for a game in Python that has an evaluate(state). */
bool own_game_has_estimate(const Variant *variant);

/* Any game's default evaluation, as the number that users see. */
double own_game_estimate(const Variant *variant, const State *state);
