/* How to start this program from another folder, in a command that will be published. */
#pragma once

/* "plymeter" if the PATH finds it, or else a relative path. NULL if that would name more than the
 * checkout and its build folder. The caller frees it. */
char *program_path_from(const char *folder);
