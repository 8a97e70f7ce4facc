#include "apps/library/guard.h"

#include <stdio.h>

#include "base/memory.h"

/* Small allocations have no error path, and a library must not end its host. */
void memory_exhausted(void) {
    rescue_raise(&(Error){.kind = ERROR_RUN, .message = "out of memory"});
}

bool guard_run(RescuedWork *work, void *context, PlymeterError *error) {
    Error cause = {0};
    const bool ok = rescue_run(work, context, &cause);
    if (!ok && error) snprintf(error->message, sizeof error->message, "%s", cause.message);
    return ok;
}
