/* A way out of code that has no error path, such as a game's rules when a user's script fails in
 * them. What that code had allocated is lost. All other errors travel as values. */
#pragma once

#include "base/error.h"

typedef bool RescuedWork(void *context, Error *error);

/* Does the work in the C locale. It is false, too, if the work ends in rescue_raise. */
bool rescue_run(RescuedWork *work, void *context, Error *error);

/* Leaves by this thread's innermost rescue_run. There must be one: each command, job and call of
 * the library runs in one. */
_Noreturn void rescue_raise(const Error *error);
