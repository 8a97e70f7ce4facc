#include "apps/cli/python.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/os/system.h"

/* The user's own path comes first. Then come the module's places in a build and when installed. */
void python_offer_module(void) {
    char *folder = system_program_folder();
    if (!folder) return;
    char *places = memory_printf("%s/python:%s/../" PYTHON_FOLDER, folder, folder);
    const char *own = getenv("PYTHONPATH");
    char *path = own && *own ? memory_printf("%s:%s", own, places) : memory_printf("%s", places);
    setenv("PYTHONPATH", path, 1);
    free(path);
    free(places);
    free(folder);
}
