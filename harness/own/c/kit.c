#include "harness/own/c/kit.h"

#include <stdlib.h>

#include "base/limits.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/system.h"

char *kit_find(Error *error) {
    /* In a build; from an installed program; and from an installed library. */
    static const char *const PLACES[] = {"kit", KIT_FROM_PROGRAM, KIT_FROM_LIBRARY};
    char *here = system_code_folder();
    char *kit = NULL;
    for (int i = 0; here && !kit && i < LENGTH(PLACES); i++) {
        kit = folder_path(here, PLACES[i]);
        if (folder_has(kit, "stamp")) break;
        free(kit);
        kit = NULL;
    }
    if (!kit)
        error_write(error, ERROR_RUN,
                    "C files are compiled against plymeter's headers, which are not in %s/%s; "
                    "install all of plymeter, or run it where it was built",
                    here ? here : ".", KIT_FROM_PROGRAM);
    free(here);
    return kit;
}

char *kit_read(const char *kit, const char *name, Error *error) {
    char *path = folder_path(kit, name);
    char *text = file_read(path, MAX_SOURCE_BYTES, &(size_t){0}, error);
    free(path);
    return text;
}
