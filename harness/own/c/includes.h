/* Finds the files that a user's C file needs. */
#pragma once

#include "harness/own/source.h"

/* Adds the named file, what it includes from its own folders, and so on. In a folder games/ or
 * engines/, as extensions have them, the root becomes the folder above, and the .c files of a
 * subfolder NAME are added too. */
bool includes_add_all(Source *source, Error *error);
