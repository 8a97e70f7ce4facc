#include "harness/os/program_path.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/os/folder.h"
#include "harness/os/system.h"

static bool is_on_path(const char *program) {
    char *list = memory_printf("%s", getenv("PATH") ? getenv("PATH") : "");
    char *found = NULL;
    for (char *rest = list; rest && !found;) {
        char *candidate = folder_path(strsep(&rest, ":"), "plymeter");
        found = realpath(candidate, NULL);
        free(candidate);
    }
    const bool is_same = found && strcmp(found, program) == 0;
    free(found);
    free(list);
    return is_same;
}

static int count_names(const char *path) {
    int count = 0;
    for (; *path; path++)
        count += *path == '/';
    return count;
}

/* Both are absolute. `folder` is cut back to what they share. */
static char *relative_path(char *folder, const char *program) {
    enum { MOST_NAMES = 3 }; /* as in checkout/build/plymeter */
    Draft path;
    draft_begin(&path);
    while (*folder && !path_is_within(program, folder)) {
        *strrchr(folder, '/') = '\0';
        fputs("../", path.out);
    }
    const char *rest = program + strlen(folder);
    fprintf(path.out, "%s%s", *draft_text(&path) ? "" : "./", rest + 1);
    const bool names_user = !*folder || strcmp(folder, "/home") == 0;
    if (!names_user && count_names(rest) <= MOST_NAMES) return draft_take(&path);
    draft_discard(&path);
    return NULL;
}

char *program_path_from(const char *folder) {
    char *self = system_program();
    char *start = realpath(folder, NULL);
    char *path = NULL;
    if (self && start) {
        /* plymeter-mpi lies beside the plain program, which needs no launcher. */
        char *mpi = strstr(basename(self), "-mpi");
        if (mpi) *mpi = '\0';
        path = is_on_path(self) ? memory_printf("plymeter") : relative_path(start, self);
    }
    free(start);
    free(self);
    return path;
}
