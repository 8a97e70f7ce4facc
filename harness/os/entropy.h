/* Randomness from the system. It aborts without any, so the library must not link it. */
#pragma once

#include <stdint.h>

/* A value for --seed that nobody can foresee. */
uint64_t entropy_seed(void);
