/* The lines that `serve` sends. */
#pragma once

#include "base/compiler.h"

/* One whole line on standard output, at once, from any thread. */
void reply(const char *format, ...) PRINTF_LIKE(1);
