#include "harness/stats/change.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "harness/stats/elo.h"

/* Onto a scale on which changes add up. */
static double transform(double mean, ChangeScale scale) {
    if (scale == SCALE_RATIO) return log(mean);
    if (scale == SCALE_ELO) return elo_of_score(mean);
    return mean;
}

static double difference(Cluster sums, ChangeScale scale) {
    if (sums.after == sums.before) return 0;
    return transform(sums.after / sums.rows, scale) - transform(sums.before / sums.rows, scale);
}

static double jackknife_error(const Cluster *clusters, size_t count, Cluster total,
                              ChangeScale scale) {
    const double whole = difference(total, scale);
    double squares = 0;
    for (size_t left_out = 0; left_out < count; left_out++) {
        const Cluster rest = {.before = total.before - clusters[left_out].before,
                              .after = total.after - clusters[left_out].after,
                              .rows = total.rows - clusters[left_out].rows};
        squares += pow(difference(rest, scale) - whole, 2);
    }
    return sqrt(squares * (double)(count - 1) / (double)count);
}

/* A few hard positions make most of a total, and a small sample mostly lacks the hardest. */
typedef struct {
    double freedom; /* from the number of positions that carry the totals (Kish's effective size) */
    double reach;   /* how far, and which way, harder positions may move the ratio's logarithm */
} Tail;

/* Going from the typical position to the total has moved the ratio. Harder positions may move it as
 * far again, or less once many carry the totals. */
static Tail tail_of(const Cluster *clusters, size_t count, Cluster total, double shift) {
    static const double FEW_POSITIONS = 9;
    double before = 0, after = 0, typical = 0;
    for (const Cluster *cluster = clusters; cluster < clusters + count; cluster++) {
        before += pow(cluster->before / total.before, 2);
        after += pow(cluster->after / total.after, 2);
        typical += difference(*cluster, SCALE_RATIO) / (double)count;
    }
    const double carriers = 1 / fmax(before, after);
    const double reach = (shift - typical) * fmin(1, sqrt(FEW_POSITIONS / carriers));
    return (Tail){.freedom = fmax(1, carriers - 1), .reach = isfinite(reach) ? reach : 0};
}

Change change_of(const Cluster *clusters, size_t count, ChangeScale scale, double drift) {
    Cluster total = {0};
    Outcomes signs = {0};
    for (const Cluster *cluster = clusters; cluster < clusters + count; cluster++) {
        total.before += cluster->before;
        total.after += cluster->after;
        total.rows += cluster->rows;
        /* For the sign test, a fall counts as a loss, no change as a draw and a rise as a win. */
        const int sign = (cluster->after > cluster->before) - (cluster->after < cluster->before);
        signs.singles[1 + sign]++;
    }
    const double shift = difference(total, scale);
    const double error = count > 1 ? jackknife_error(clusters, count, total, scale) : NAN;
    const Tail tail = scale == SCALE_RATIO ? tail_of(clusters, count, total, shift)
                                           : (Tail){.freedom = (double)count - 1, .reach = 0};
    const double margin =
        isfinite(error) ? gsl_cdf_tdist_Qinv(ERROR_RATE / 2, tail.freedom) * error : NAN;
    const double least = shift - log(drift) + fmin(tail.reach, 0);
    const double most = shift + log(drift) + fmax(tail.reach, 0);
    Change change = {.before = total.before / total.rows,
                     .after = total.after / total.rows,
                     .change = shift,
                     .low = least - margin,
                     .high = most + margin,
                     .p_value = 1,
                     .is_none = signs.singles[1] == (double)count};
    const double distance = fmax(least, -most);
    if (isfinite(margin) && distance > 0)
        change.p_value = error > 0 ? 2 * gsl_cdf_tdist_Q(distance / error, tail.freedom) : 0;
    if (scale == SCALE_RATIO) {
        change.change = exp(change.change);
        change.low = exp(change.low);
        change.high = exp(change.high);
        return change;
    }
    /* Where few positions differ, Student's test is too bold, and where all were won it has none.
     */
    change.p_value = fmax(isfinite(margin) ? change.p_value : 0, outcomes_p_value(&signs));
    if (change.p_value > ERROR_RATE && change.low > 0) change.low = 0;
    if (change.p_value > ERROR_RATE && change.high < 0) change.high = 0;
    change.before = transform(change.before, scale);
    change.after = transform(change.after, scale);
    return change;
}
