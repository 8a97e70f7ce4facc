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

/* Reads a text such as "3x50,4x50"; NULL gives an empty list. Free the items even on failure. */
bool stage_list_parse(const char *text, StageList *list, Error *error);

/* The stage, from 0, in which a match played its pair number `pair`: the first that had both of its
 * engines and that many pairs. `count` stands for the latest extension. `newest` is the index in
 * run.ini of whichever of the two engines is listed later. */
int stage_list_find(const StageList *list, int newest, long pair);
