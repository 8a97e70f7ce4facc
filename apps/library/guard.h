/* The library's edge: errors become the caller's, and so does running out of memory. */
#pragma once

#include <plymeter.h>

#include "base/error.h"

typedef bool Work(void *context, Error *error);

/* `error` may be NULL. */
bool guard_run(Work *work, void *context, PlymeterError *error);
