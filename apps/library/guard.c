#include "apps/library/guard.h"

#include <locale.h>
#include <setjmp.h>
#include <stdio.h>

#include "base/memory.h"

static _Thread_local jmp_buf way_out;

/* Small allocations have no error path, and a library must not end its host. What the call had
 * allocated so far is lost. */
void memory_exhausted(void) { longjmp(way_out, 1); }

static bool run_until_exhausted(Work *work, void *context, Error *cause) {
    if (setjmp(way_out)) return error_fail(cause, "out of memory");
    return work(context, cause);
}

bool guard_run(Work *work, void *context, PlymeterError *error) {
    /* The host may have set a locale in which 0.5 is no number. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t hosts = uselocale(plain);
    Error cause = {0};
    const bool ok = run_until_exhausted(work, context, &cause);
    uselocale(hosts);
    if (plain) freelocale(plain);
    if (!ok && error) snprintf(error->message, sizeof error->message, "%s", cause.message);
    return ok;
}
