#include "harness/own/c/cache.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "base/random.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"

enum { LARGEST_MODULE = 1 << 30 };

/* NULL if the user has none. The caller frees it. */
static char *cache_folder(void) {
    const char *caches = getenv("XDG_CACHE_HOME");
    if (caches && *caches == '/') return folder_path(caches, "plymeter");
    const char *home = getenv("HOME");
    return home && *home ? folder_path(home, ".cache/plymeter") : NULL;
}

static Phrase name_of(uint64_t key) { return phrase("%016" PRIx64 ".so", key); }

static uint64_t checksum_of(uint64_t key, const char *bytes, size_t length) {
    return hash_pair(key, hash_bytes(bytes, length));
}

static bool is_undamaged(const char *path, uint64_t key) {
    size_t length = 0;
    char *bytes = file_read(path, LARGEST_MODULE, &length, &(Error){0});
    uint64_t stored;
    bool is_good = bytes && length > sizeof stored;
    if (is_good) {
        length -= sizeof stored;
        memcpy(&stored, bytes + length, sizeof stored);
        is_good = stored == checksum_of(key, bytes, length);
    }
    free(bytes);
    return is_good;
}

char *cache_find(uint64_t key) {
    char *folder = cache_folder();
    char *path = folder ? folder_path(folder, name_of(key).text) : NULL;
    free(folder);
    if (path && is_undamaged(path, key)) return path;
    free(path);
    return NULL;
}

/* It is written under a name of this process's own, since another may be adding the same. */
static void save(const char *folder, uint64_t key, Draft *module) {
    const Phrase name = phrase("%s.%d", name_of(key).text, (int)getpid());
    char *written = folder_path(folder, name.text);
    char *path = folder_path(folder, name_of(key).text);
    if (draft_save(module, folder, name.text, &(Error){0}) && rename(written, path) != 0)
        unlink(written);
    free(written);
    free(path);
}

void cache_add(uint64_t key, const char *module) {
    Error ignored;
    size_t length = 0;
    char *folder = cache_folder();
    char *bytes = file_read(module, LARGEST_MODULE, &length, &ignored);
    if (folder && bytes && folder_create(folder, &ignored)) {
        const uint64_t checksum = checksum_of(key, bytes, length);
        Draft sealed;
        fwrite(bytes, 1, length, draft_begin(&sealed));
        fwrite(&checksum, sizeof checksum, 1, sealed.out);
        save(folder, key, &sealed);
    }
    free(bytes);
    free(folder);
}
