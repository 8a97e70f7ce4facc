/* How large a run was before each --extend, as its run.ini lists that under `stages`. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    int64_t engines, pairs;
} Stage;

/* A zeroed StageList is that of a run that was never extended. */
typedef struct {
    Stage *items;
    int count;
} StageList;

/* From such as "3x50,4x50", or NULL. Free the items even if this fails. */
bool stage_list_parse(const char *text, StageList *list, Error *error);

/* The stage, from 0, in which a match plays its pair number `pair`. `newest` is the place of the
 * later of its engines in run.ini, from 0. */
int stage_list_find(const StageList *list, int newest, long pair);
