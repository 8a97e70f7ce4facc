#include "harness/own/c/includes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"

/* `name` from the folder of `file`, without dots; NULL if that leads out of the root. The caller
 * frees it. */
static char *beside(const char *file, const char *name) {
    int folder = (int)(basename(file) - file);
    for (;;) {
        if (strncmp(name, "./", 2) == 0) {
            name += 2;
        } else if (strncmp(name, "../", 3) == 0 && folder) {
            name += 3;
            folder--;
            while (folder && file[folder - 1] != '/')
                folder--;
        } else {
            break;
        }
    }
    if (*name == '/' || strstr(name, "../")) return NULL;
    return memory_printf("%.*s%s", folder, file, name);
}

static bool exists(const Source *source, const char *name) {
    char *path = memory_printf("%s%s", source->root, name);
    const bool is_there = file_size(path) >= 0;
    free(path);
    return is_there;
}

/* As the compiler does, it looks beside the file and then in the root. What is in neither is
 * plymeter's or the system's. */
static bool add_included(Source *source, int file, long line, const char *name, Error *error) {
    const char *includer = source->files[file].name;
    char *near = beside(includer, name);
    if (!near)
        return error_set(
            error,
            "%.200s%.100s:%ld: \"%.200s\" lies outside its folder, so the results could "
            "not keep it; move it there",
            source->root, includer, line, name);
    bool ok = true;
    if (exists(source, near))
        ok = source_add(source, near, error);
    else if (*name != '.' && exists(source, name))
        ok = source_add(source, name, error);
    free(near);
    return ok;
}

static bool add_includes_of(Source *source, int file, Error *error) {
    const char *text = source->files[file].text;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    char *lines = memory_printf("%s", text);
    bool ok = true;
    char *rest = lines;
    for (long line = 1; ok && rest; line++) {
        char name[256];
        if (sscanf(strsep(&rest, "\n"), " # include \"%255[^\"]", name) == 1)
            ok = add_included(source, file, line, name, error);
    }
    free(lines);
    return ok;
}

static bool add_further_file(void *context, const char *path, Error *error) {
    Source *source = context;
    const char *point = strrchr(path, '.');
    if (!point || strcmp(point, ".c") != 0) return true;
    return source_add(source, path + strlen(source->root), error);
}

static bool add_subfolder(Source *source, Error *error) {
    const char *name = source->files[0].name;
    char *folder = memory_printf("%s%.*s", source->root, (int)strcspn(name, "."), name);
    const bool ok =
        !path_is_folder(folder) || folder_visit(folder, add_further_file, source, error);
    free(folder);
    return ok;
}

/* "games/" or "engines/" if the file is in such a folder; else "". */
static const char *extension_folder(const Source *source) {
    char *folder = realpath(*source->root ? source->root : ".", NULL);
    const char *name = folder ? basename(folder) : "";
    const char *found = "";
    if (strcmp(name, "games") == 0) found = "games/";
    if (strcmp(name, "engines") == 0) found = "engines/";
    free(folder);
    return found;
}

static void raise_root(Source *source, const char *folder) {
    char *root = source->root;
    const int kept = (int)strlen(root) - (int)strlen(folder);
    const bool is_spelled =
        kept >= 0 && !strcmp(root + kept, folder) && (!kept || root[kept - 1] == '/');
    source->root = is_spelled ? memory_printf("%.*s", kept, root) : memory_printf("%s../", root);
    free(root);
}

bool includes_add_all(Source *source, Error *error) {
    const char *folder = extension_folder(source);
    if (*folder) raise_root(source, folder);
    char *name = memory_printf("%s%s", folder, basename(source->path));
    bool ok = source_add(source, name, error);
    free(name);
    if (ok && *folder) ok = add_subfolder(source, error);
    for (int file = 0; ok && file < source->count; file++)
        ok = add_includes_of(source, file, error);
    return ok;
}
