/* Runs the C compiler that built this program, with the flags that it had then. */
#pragma once

#include "harness/own/c/recipe.h"

/* A hash of all that a module depends on beside its files: the kit, the compiler, its flags and the
 * processor. It fails if there is no compiler. */
bool compiler_identify(const char *kit, uint64_t *hash, Error *error);

/* Writes the files to an empty folder, and makes the shared object `output` of them. */
bool compiler_build(const BuildFiles *files, const char *kit, const char *folder,
                    const char *output, Error *error);
