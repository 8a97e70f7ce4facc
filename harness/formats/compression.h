/* Tells a compressed file by its first bytes. */
#pragma once

#include <stddef.h>

/* The compressor's name, or NULL. */
const char *compression_name(const char *bytes, size_t length);
