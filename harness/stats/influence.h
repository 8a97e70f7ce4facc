/* Whether a tuned parameter has swayed the games at all: by a slope, or by a pull towards some
 * value. It fits lead = gap * (a + b * middle), where two values `gap` apart met, and tests a = b =
 * 0. */
#pragma once

#include <stdbool.h>

/* It is zeroed at first. */
typedef struct {
    double pairs, squared_leads;
    double moments[3]; /* the sums of gap squared, times middle to the power 0, 1 and 2 */
    double leads[2];   /* the sums of lead times gap, times middle to the power 0 and 1 */
} Influence;

/* A pair's two values, from 0 to 1, and the wins less losses of the first. */
void influence_add(Influence *influence, double one, double other, double lead);

/* It is true of an idle parameter at most 1 time in 20. */
bool influence_is_seen(const Influence *influence);
