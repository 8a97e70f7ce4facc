/* Ranges as users type them: A..B. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* Cuts the text into its two ends, in place, and trims them. False if it is no range. */
bool range_split(char *text, char **first, char **last);

typedef struct {
    int first, last;
    bool is_single; /* one number was typed, which is both ends */
} Range;

/* Whole numbers from `min` to `max`, of which the first is not the larger. The error names the
 * flag, and shows the example. */
bool range_read(const char *flag, const char *text, int min, int max, const char *example,
                Range *range, Error *error);
