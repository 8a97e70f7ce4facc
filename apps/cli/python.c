#include "apps/cli/python.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/os/system.h"

/* The user's own path comes first. Then come the module's places in a build and when installed. */
void python_offer_module(void) {
    const char *own = getenv("PYTHONPATH");
    char *folder = system_program_folder();
    if (!folder) return;
    const bool has_own = own && *own;
    char *path = memory_printf("%s%s%s/python:%s/../" PYTHON_FOLDER, has_own ? own : "",
                               has_own ? ":" : "", folder, folder);
    setenv("PYTHONPATH", path, 1);
    free(path);
    free(folder);
}
