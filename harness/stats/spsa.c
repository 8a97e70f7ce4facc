#include "harness/stats/spsa.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

/* Stored runs rest on these numbers. */
enum { SMALLEST_BATCH = 4 };
static const double BATCH_DRIFT = 0.4; /* in shifts, at most: with more, the course would swing */
static const double WIDEST_SHIFT = 0.2;
static const double NARROWEST_SHIFT = 0.002;
static const double WANDER = 4;   /* the shifts by which an idle parameter drifts in a whole run */
static const double REACH = 2;    /* a shift, in standard deviations of the recent centres */
static const double MEMORY = 0.1; /* the share of the run that counts as recent */
static const double AVERAGED = 0.4; /* the share of the course that makes the result */

static Coordinate *row(const Spsa *spsa, long batches) {
    return spsa->course + batches * spsa->count;
}

static long batch_count(const Spsa *spsa) { return (spsa->pairs + spsa->batch - 1) / spsa->batch; }

Spsa spsa_open(int count, const double *start, long pairs, uint64_t seed) {
    const long batch = (long)(BATCH_DRIFT / WANDER * sqrt((double)pairs));
    Spsa spsa = {.count = count,
                 .pairs = pairs,
                 .batch = batch > SMALLEST_BATCH ? batch : SMALLEST_BATCH,
                 .seed = seed};
    spsa.course =
        memory_zeroed((size_t)(batch_count(&spsa) + 1) * (size_t)count, sizeof(Coordinate));
    const double deviation = WIDEST_SHIFT / REACH;
    for (int i = 0; i < count; i++)
        spsa.course[i] = (Coordinate){.centre = start[i],
                                      .shift = WIDEST_SHIFT,
                                      .mean = start[i],
                                      .variance = deviation * deviation};
    return spsa;
}

void spsa_close(Spsa *spsa) {
    free(spsa->course);
    *spsa = (Spsa){0};
}

static double sign_of(const Spsa *spsa, long pair, int parameter) {
    return hash_pair(hash_pair(spsa->seed, (uint64_t)pair), (uint64_t)parameter) >> 63 ? 1 : -1;
}

bool spsa_trial(const Spsa *spsa, long pair, double *centres, double *shifts) {
    const long batches = pair < spsa->batch ? 0 : pair / spsa->batch - 1;
    if (spsa->pairs_seen < batches * spsa->batch) return false;
    for (int i = 0; i < spsa->count; i++) {
        const Coordinate *at = &row(spsa, batches)[i];
        /* Near an end it narrows, so that both sides lie about equally far from the centre. */
        const double room = fmax(fmin(at->centre, 1 - at->centre), at->shift / 2);
        centres[i] = at->centre;
        shifts[i] = sign_of(spsa, pair, i) * fmin(at->shift, room);
    }
    return true;
}

static void adapt_shift(const Spsa *spsa, Coordinate *at) {
    const double weight = fmin(0.2, 1 / (MEMORY * (double)batch_count(spsa)));
    const double miss = at->centre - at->mean;
    at->mean += weight * miss;
    at->variance = (1 - weight) * (at->variance + weight * miss * miss);
    at->shift = fmax(NARROWEST_SHIFT, fmin(WIDEST_SHIFT, REACH * sqrt(at->variance)));
}

void spsa_add(Spsa *spsa, int lead) {
    enum { PRIOR_PAIRS = 8 }; /* with a lead of 1, until the real spread is known */
    const long pair = spsa->pairs_seen++;
    Coordinate *here = row(spsa, pair / spsa->batch + 1);
    if (pair % spsa->batch == 0)
        memcpy(here, here - spsa->count, (size_t)spsa->count * sizeof *here);

    spsa->squares += lead * lead;
    const double spread = sqrt((spsa->squares + PRIOR_PAIRS) / (double)(pair + 1 + PRIOR_PAIRS));
    const double step = WANDER / sqrt((double)spsa->pairs) * lead / spread;
    for (int i = 0; i < spsa->count; i++) {
        const double moved = here[i].centre + step * here[i].shift * sign_of(spsa, pair, i);
        here[i].centre = fmin(1, fmax(0, moved));
        if (spsa->pairs_seen % spsa->batch == 0) adapt_shift(spsa, &here[i]);
    }
}

void spsa_result(const Spsa *spsa, double *parameters) {
    const long last = batch_count(spsa);
    const long count = (long)ceil(AVERAGED * (double)last);
    for (int i = 0; i < spsa->count; i++) {
        double sum = 0;
        for (long batches = last - count + 1; batches <= last; batches++)
            sum += row(spsa, batches)[i].centre;
        parameters[i] = sum / (double)count;
    }
}
