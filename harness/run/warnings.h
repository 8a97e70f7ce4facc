/* Adds to a folder's warnings.txt, which every report shows. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* Prints and keeps each of the lines that the file lacks. */
bool warnings_keep(const char *folder, const char *lines, size_t length, Error *error);
