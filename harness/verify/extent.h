/* Whether a folder holds all that its run.ini asks for. It asks nothing of the files' marks. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool is_cut_short; /* false too if that cannot be known */
    bool drops_jobs;   /* so which rows it has depends on its results */
} Extent;

Extent extent_of(const char *folder);
