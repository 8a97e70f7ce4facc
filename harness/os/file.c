#include "harness/os/file.h"

#include <stdio.h>
#include <sys/stat.h>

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
