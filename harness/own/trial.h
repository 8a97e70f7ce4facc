/* A few random games of a user's game, as it is loaded. They show the mistakes that would spoil
 * every result in silence, and how large the game is. */
#pragma once

#include "harness/model/variant.h"

/* Sets the variant's defaults. */
bool trial_play(Variant *variant, Error *error);
