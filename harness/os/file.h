/* Facts about one file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Of its bytes. False unless it is a regular file that can be read. Result folders store these. */
bool file_hash(const char *path, uint64_t *hash);

/* In bytes; or -1 unless it is a regular file. */
int64_t file_size(const char *path);

/* Its bytes as they are, and a zero after them. The caller frees them. NULL on error. */
char *file_read(const char *path, size_t most, size_t *length, Error *error);
