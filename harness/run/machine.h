/* machine.ini: the program and the machines that made a result. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

#define MACHINE_FILE "machine.ini"

const char *machine_program_version(void);

/* A hash of this very executable; 0 if it cannot be read. */
uint64_t machine_build_hash(void);

/* This build and machine, as the lines of a section. The caller frees them. */
char *machine_facts(void);

/* Writes the file, or adds to it what it lacks. `ranks` has a section for each helper of a
 * cluster, with a blank line before it. */
bool machine_save(const char *folder, const char *ranks, Error *error);
