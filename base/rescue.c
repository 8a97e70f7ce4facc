#include "base/rescue.h"

#include <locale.h>
#include <setjmp.h>
#include <stddef.h>

typedef struct {
    jmp_buf way_out;
    Error *error;
} Rescue;

static _Thread_local Rescue *innermost;

static bool run_until_raised(Rescue *rescue, RescuedWork *work, void *context) {
    if (setjmp(rescue->way_out)) return false;
    return work(context, rescue->error);
}

bool rescue_run(RescuedWork *work, void *context, Error *error) {
    /* A library's host may have set a locale in which 0.5 is no number. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t hosts = uselocale(plain);
    Rescue *outer = innermost;
    Rescue rescue = {.error = error};
    innermost = &rescue;
    const bool ok = run_until_raised(&rescue, work, context);
    innermost = outer;
    uselocale(hosts);
    if (plain) freelocale(plain);
    return ok;
}

void rescue_raise(const Error *error) {
    if (!innermost) __builtin_trap();
    *innermost->error = *error;
    longjmp(innermost->way_out, 1);
}
