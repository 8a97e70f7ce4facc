/* What differs between the plans and the machines of two folders. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* False where it is not known. */
typedef struct {
    bool is_one_machine, is_one_compiler;
} Likeness;

/* Prints how their plans, builds and machines differ. */
Likeness differences_print(const char *before, const char *after, FILE *out);
