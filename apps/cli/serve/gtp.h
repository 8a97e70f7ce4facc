/* Makes a built-in engine speak GTP, for Go and Hex. */
#pragma once

#include "harness/formats/text_file.h"
#include "harness/players/player.h"

/* Returns at `quit` or the end of input. No search goes beyond `base.limits`. */
bool gtp_serve(const Variant *variant, const Entrant *entrant, Turn base, TextFile *input,
               Error *error);
