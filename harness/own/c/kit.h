/* The kit: the headers and engine sources that are installed with the program, and an archive of
 * the code that they share. cmake/Kit.cmake makes it. */
#pragma once

#include "base/error.h"

/* Its folder, which the caller frees. NULL on error. */
char *kit_find(Error *error);

/* One of its files, which the caller frees. NULL on error. */
char *kit_read(const char *kit, const char *name, Error *error);
