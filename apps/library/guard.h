/* The library's edge: errors become the caller's, and so does running out of memory. */
#pragma once

#include <plymeter.h>

#include "base/rescue.h"

/* `error` may be NULL. */
bool guard_run(RescuedWork *work, void *context, PlymeterError *error);
