/* The program and the machine that made a result. */
#pragma once

#include "base/error.h"

const char *machine_program_version(void);

/* Writes machine.ini. */
bool machine_save(const char *folder, Error *error);
