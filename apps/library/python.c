/* How the Python module gets its classes. Nothing else calls it, so plymeter.h leaves it out. */
#include <stddef.h>

#include "apps/library/guard.h"
#include "harness/own/python/interpreter.h"
#include "harness/players/own/module_search.h"

static bool attach(void *context UNUSED, Error *error) {
    if (!python_start(error)) return false;
    module_search_offer();
    return true;
}

/* Adds plymeter._native to the calling Python's modules. */
__attribute__((visibility("default"))) bool plymeter_python_attach(PlymeterError *error) {
    return guard_run(attach, NULL, error);
}
