#include "harness/kinds/tune/holdout.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/key_set.h"

/* Lists them as `chosen` would, each position once, and gives their number. */
static int list_distinct(const Openings *openings, int *indices) {
    KeySet seen = {0};
    int count = 0;
    for (int i = 0; i < openings->count; i++) {
        Position position;
        openings_get(openings, i, &position);
        if (key_set_add(&seen, position_key(&position)))
            indices[count++] = openings->chosen ? openings->chosen[i % openings->chosen_count] : i;
        position_close(&position);
    }
    key_set_free(&seen);
    return count;
}

bool holdout_part(Openings *openings, int trials, int held, Error *error) {
    int *distinct = memory_zeroed((size_t)openings->count + 1, sizeof *distinct);
    const int count = list_distinct(openings, distinct);
    if (count < 2) {
        free(distinct);
        return error_set(error, "%s has too few openings: tuning and its match each need their own",
                         openings->variant->label);
    }
    if (count < trials + held && held > count / 2) held = count / 2;

    /* The held ones are spread evenly, since a book may be sorted. */
    int *chosen = memory_zeroed((size_t)trials + (size_t)held, sizeof *chosen);
    int taken = 0, left = 0;
    for (int i = 0; i < count; i++) {
        const bool is_held = (int64_t)(i + 1) * held / count > taken;
        if (is_held)
            chosen[trials + taken++] = distinct[i];
        else
            distinct[left++] = distinct[i];
    }
    for (int i = 0; left && i < trials; i++)
        chosen[i] = distinct[i % left];
    free(distinct);
    free(openings->chosen);
    openings->chosen = chosen;
    openings->count = openings->chosen_count = trials + held;
    return true;
}
