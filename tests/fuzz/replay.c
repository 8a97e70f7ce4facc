/* Stands in for libFuzzer: gives each file to the target once. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "tests/fuzz/input.h"

static bool replay(const char *path) {
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 ? fopen(path, "rb") : NULL;
    if (!file) return false;
    /* No spare byte, so that a sanitizer sees a read past the end. */
    const size_t size = (size_t)facts.st_size;
    uint8_t *data = memory_zeroed(size ? size : 1, 1);
    const bool is_read = fread(data, 1, size, file) == size;
    fclose(file);
    if (is_read) LLVMFuzzerTestOneInput(data, size);
    free(data);
    return is_read;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s SEED...\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "Running %s\n", argv[i]);
        if (replay(argv[i])) continue;
        perror(argv[i]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
