#include "harness/own/source.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/random.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/own/c/includes.h"
#include "harness/own/python/script.h"

const char *source_find(const Source *source, const char *name) {
    for (int i = 0; i < source->count; i++)
        if (strcmp(source->files[i].name, name) == 0) return source->files[i].text;
    return NULL;
}

/* Its encoding is left to the compiler or to Python, which have rules of their own for that. */
static char *read_code(const char *path, Error *error) {
    size_t length;
    char *text = file_read(path, MAX_SOURCE_BYTES, &length, error);
    if (!text || strlen(text) == length) return text;
    error_write(error, ERROR_INPUT, "%.300s holds zero bytes, as UTF-16 does; save it as UTF-8",
                path);
    free(text);
    return NULL;
}

bool source_add(Source *source, const char *name, Error *error) {
    if (source_find(source, name)) return true;
    if (source->count == MAX_SOURCE_FILES)
        return error_set(error, "%.300s needs more than %d files", source->path, MAX_SOURCE_FILES);
    char *path = memory_printf("%s%s", source->root, name);
    char *text = read_code(path, error);
    free(path);
    if (!text) return false;
    source->files = memory_grow(source->files, (size_t)source->count, sizeof(SourceFile));
    source->files[source->count++] = (SourceFile){memory_printf("%s", name), text};
    source->hash = hash_pair(source->hash, hash_pair(hash_text(name), hash_text(text)));
    return true;
}

static void source_free(Source *source) {
    for (int i = 0; i < source->count; i++) {
        free(source->files[i].name);
        free(source->files[i].text);
    }
    free(source->files);
    free(source->root);
    free(source->path);
    free(source);
}

/* Gives an equal source that was read earlier, or else this one. */
static const Source *keep(Source *source) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Source *all;
    pthread_mutex_lock(&lock);
    Source *kept = all;
    while (kept && (kept->hash != source->hash || strcmp(kept->path, source->path) != 0))
        kept = kept->next;
    if (kept) {
        source_free(source);
    } else {
        source->next = all;
        all = source;
        kept = source;
    }
    pthread_mutex_unlock(&lock);
    return kept;
}

const Source *source_read(const char *path, Error *error) {
    Source *source = memory_zeroed(1, sizeof *source);
    source->path = memory_printf("%s", path);
    source->is_python = path_is_python(path);
    source->root = memory_printf("%.*s", (int)(basename(path) - path), path);
    bool ok;
    if (source->is_python)
        ok = source_add(source, basename(path), error) && script_add_imports(source, error);
    else
        ok = includes_add_all(source, error);
    if (ok) return keep(source);
    source_free(source);
    return NULL;
}
