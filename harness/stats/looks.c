#include "harness/stats/looks.h"

#include <float.h>
#include <math.h>

double look_share(int look) { return look == 1 ? 1 : 0.2 / ((double)look * look); }

static double lead_of(const Outcomes *outcomes) { return outcomes_moment(outcomes, 0.5, 1); }

/* If every pair had gone one way. */
static double least_p_value(const Outcomes *outcomes) {
    return pow(0.5, outcomes_pairs(outcomes) + outcomes_singles(outcomes) - 1);
}

void looks_take(Looks *looks, const Outcomes *outcomes) {
    if (least_p_value(outcomes) > ERROR_RATE * look_share(looks->count + 1)) return;
    looks->count++;
    const double strength = look_share(looks->count) / fmax(outcomes_p_value(outcomes), DBL_MIN);
    if (strength > fabs(looks->strongest)) looks->strongest = copysign(strength, lead_of(outcomes));
}

double looks_p_value(const Looks *looks, const Outcomes *outcomes) {
    const double alone = outcomes_p_value(outcomes);
    const double adjusted = fmin(1, alone / look_share(looks->count + 1));
    const bool points_same_way = looks->strongest * lead_of(outcomes) > 0;
    if (!points_same_way) return adjusted;
    return fmin(adjusted, fmax(alone, 1 / fabs(looks->strongest)));
}
