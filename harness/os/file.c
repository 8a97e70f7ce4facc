#include "harness/os/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/random.h"

bool file_hash(const char *path, uint64_t *hash) {
    FILE *file = file_size(path) >= 0 ? fopen(path, "rbe") : NULL;
    if (!file) return false;
    *hash = 0;
    char block[1 << 14];
    for (size_t count; (count = fread(block, 1, sizeof block, file));)
        *hash = hash_pair(*hash, hash_bytes(block, count));
    fclose(file);
    return true;
}

int64_t file_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : -1;
}

char *file_read(const char *path, size_t most, size_t *length, Error *error) {
    errno = EISDIR; /* if it is there, but is no regular file */
    const int64_t size = file_size(path);
    if (size > (int64_t)most) {
        error_write(error, ERROR_INPUT, "'%.300s' has more than %zu bytes", path, most);
        return NULL;
    }
    FILE *file = size >= 0 ? fopen(path, "rbe") : NULL;
    char *bytes = file ? memory_zeroed((size_t)size + 1, 1) : NULL;
    if (file) *length = fread(bytes, 1, (size_t)size, file);
    if (!file || ferror(file)) {
        error_write(error, ERROR_INPUT, "cannot read '%.300s': %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file) fclose(file);
    return bytes;
}
