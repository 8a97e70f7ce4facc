/* Makes a built-in engine speak UCI and UGI on standard input and output. The two differ only in a
 * few words, so both are understood throughout. In Go and Hex, any other first command starts GTP.
 */
#pragma once

#include "harness/players/player.h"

/* Returns at `quit` or the end of input. No search goes beyond the entrant's own limits, or if it
 * has none, those of `base`. The entrant is replaced whenever an option is set. */
bool server_run(const Variant *variant, Entrant *entrant, Turn base, Error *error);
