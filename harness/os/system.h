/* Small services for which only Linux has a call. */
#pragma once

#include <stdint.h>

#include <stdio.h>

/* Has this process killed when its parent ends, however that ends. */
void system_die_with_parent(void);

/* Makes this process the parent of any descendant that loses its own, so that it can reap them. */
void system_adopt_orphans(void);

/* The processor's model, or else the machine's architecture. The caller frees it. */
char *system_processor(void);

/* A path that opens the stream's file again, even if it has no name. The caller frees it. */
char *system_path_of(FILE *stream);

/* This program's own file; or NULL. The caller frees it. */
char *system_program(void);

/* The folder that holds this program; or NULL. The caller frees it. */
char *system_program_folder(void);

/* The same for the file that holds this code, which may be the library. */
char *system_code_folder(void);

/* Lets this thread, and what it starts, run on these cores too. */
void system_add_cores(const int *cores, int count);

/* Runs this program again from its start, in this process. It returns only if it cannot. */
void system_restart(char *const *argv);
