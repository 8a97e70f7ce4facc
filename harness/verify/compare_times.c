#include "harness/verify/compare_times.h"

#include <math.h>

#include "harness/players/measure/timing.h"

/* A virtual core loses a third of its pace while another tenant uses its twin. */
static const double ALLOWANCE_WITHOUT_REFERENCE = 1.5;

/* What slows the reference need not slow an engine as much, a pace that swings may differ between a
 * search and the reference after it, and a process that has waited comes back to cold caches. So
 * this share of each is allowed for too. */
static const double DOUBTFUL_SHARE = 0.5;

/* With more than this, a slowdown of a quarter cannot show. */
static const double TELLING_ALLOWANCE = 1.2;

static double mean_reference(const Conditions *run) {
    return run->weighted_reference / run->seconds;
}

/* The reference's standard deviation within a run, as a share of its mean. */
static double swing_of(const Conditions *run) {
    const double mean = mean_reference(run);
    return sqrt(fmax(0, run->weighted_square / run->seconds - mean * mean)) / mean;
}

Drift drift_between(const Observations *before, const Observations *after, Likeness likeness) {
    const Conditions *was = &before->conditions, *is = &after->conditions;
    const double pace = mean_reference(is) / mean_reference(was);
    if (!likeness.is_one_compiler || !isnormal(pace))
        return (Drift){.is_judged = likeness.is_one_machine,
                       .has_reference = false,
                       .pace = 1,
                       .allowance = ALLOWANCE_WITHOUT_REFERENCE};
    const double waited =
        fmax(was->waited / (was->seconds + was->waited), is->waited / (is->seconds + is->waited));
    const double swing = hypot(swing_of(was), swing_of(is));
    const double doubt = DOUBTFUL_SHARE * (fabs(log(pace)) + swing + waited);
    return (Drift){.is_judged = likeness.is_one_machine,
                   .has_reference = true,
                   .pace = pace,
                   .allowance = TIMING_ALLOWANCE * exp(doubt)};
}

void drift_print(const Drift *drift, FILE *out) {
    if (!drift->is_judged) {
        fputs("Times are not judged, since they are not known to be from one machine.\n", out);
        return;
    }
    if (drift->has_reference)
        fprintf(out,
                "The reference search's time changed by %+.1f%%, which is taken out of the later "
                "times, as are all waits for a processor. ",
                100 * (drift->pace - 1));
    else
        fputs("The runs have no reference search in common, by which to tell a slower engine from "
              "a slower machine. ",
              out);
    const double percent = 100 * (drift->allowance - 1);
    fprintf(out, "An interval of times allows %.0f%% for the machine's changes of pace%s.\n",
            percent,
            drift->allowance > TELLING_ALLOWANCE ? ", so a smaller change cannot be judged" : "");
}
