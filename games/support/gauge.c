#include "games/gauge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/chance.h"

enum {
    HIGHEST = SCORE_DECIDED - 1,
    MOST_KNOWN = HIGHEST / 2 - 1, /* leaves a Score between any two */
    MOST_SEEN = 8 * MOST_KNOWN,
    ROUNDED_USUAL = 1 << 14, /* the Score of a size that nine in ten lie below */
};

Score score_nearest(double number) {
    if (number == 0) return 0;
    const Score size = (Score)fmax(1, fmin(round(fabs(number)), HIGHEST));
    return number < 0 ? -size : size;
}

static int rising(const void *left, const void *right) {
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Sorts the sizes, and drops zeros and repeats. Returns how many are left. */
static int keep_distinct(double *sizes, int count) {
    qsort(sizes, (size_t)count, sizeof *sizes, rising);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (sizes[i] > (kept ? sizes[kept - 1] : 0)) sizes[kept++] = sizes[i];
    return kept;
}

static bool are_whole(const double *sizes, int count) {
    for (int i = 0; i < count; i++)
        if (score_nearest(sizes[i]) != sizes[i]) return false;
    return true;
}

/* Takes the sizes over. */
static void fit_to(Gauge *gauge, double *sizes, int count) {
    free(gauge->known);
    gauge->known = sizes;
    gauge->known_count = count;
    gauge->kind = gauge->keeps_ratios ? GAUGE_ROUNDED : GAUGE_RANKED;
    if (are_whole(sizes, count)) {
        gauge->kind = GAUGE_WHOLE;
        return;
    }
    gauge->unit = fmin(ROUNDED_USUAL / sizes[count * 9 / 10], 1e300);
    if (gauge->size_of) return;
    gauge->size_of = memory_zeroed(HIGHEST + 1, sizeof *gauge->size_of);
    gauge->last_watch = memory_zeroed(HIGHEST + 1, sizeof *gauge->last_watch);
}

void gauge_fit(Gauge *gauge, const double *numbers, int count) {
    double *sizes = memory_zeroed((size_t)count + 1, sizeof *sizes);
    for (int i = 0; i < count; i++)
        sizes[i] = fabs(numbers[i]);
    fit_to(gauge, sizes, keep_distinct(sizes, count));
}

void gauge_free(Gauge *gauge) {
    free(gauge->known);
    free((void *)gauge->size_of);
    free(gauge->last_watch);
    free(gauge->seen);
}

void gauge_watch(Gauge *gauge, bool watches_ties) {
    gauge->watches_ties = watches_ties && !gauge->keeps_ratios;
    gauge->has_misfit = false;
    gauge->seen_count = 0;
    gauge->watch_number++;
}

bool gauge_refit(Gauge *gauge) {
    if (!gauge->has_misfit) return false;
    const int all = gauge->known_count + gauge->seen_count;
    double *sizes = memory_zeroed((size_t)all, sizeof *sizes);
    for (int i = 0; i < all; i++)
        sizes[i] = i < gauge->seen_count ? gauge->seen[i] : gauge->known[i - gauge->seen_count];
    int count = keep_distinct(sizes, all);
    if (count > MOST_KNOWN && gauge->kind != GAUGE_WHOLE) {
        free(sizes);
        return false;
    }
    for (; count > MOST_KNOWN; count /= 2) /* keeps every second, and the largest */
        for (int i = 0; i < count / 2; i++)
            sizes[i] = sizes[2 * i + 1 + count % 2];
    fit_to(gauge, sizes, count);
    return true;
}

/* Known sizes lie evenly over the Scores. Any other lies between its two neighbours. */
static Score rank_of(const Gauge *gauge, double size) {
    const double *known = gauge->known;
    int below = 0; /* how many known sizes are smaller */
    for (int left = gauge->known_count; left > 0;) {
        const int half = left / 2;
        const bool is_above = size > known[below + half];
        below += is_above ? left - half : 0;
        left = half;
    }
    const int step = HIGHEST / (gauge->known_count + 1);
    const bool is_largest = below == gauge->known_count;
    if (!is_largest && size == known[below]) return (below + 1) * step;
    const double low = below ? known[below - 1] : 0;
    const double share = is_largest ? 1 - low / size : (size - low) / (known[below] - low);
    return below * step + 1 + (Score)(share * (step - 2));
}

static void add_seen(Gauge *gauge, double size) {
    if (gauge->seen_count == MOST_SEEN) return;
    gauge->seen = memory_grow(gauge->seen, (size_t)gauge->seen_count, sizeof size);
    gauge->seen[gauge->seen_count++] = size;
}

static void notice(Gauge *gauge, Score score, double size) {
    while (atomic_flag_test_and_set_explicit(&gauge->is_busy, memory_order_acquire)) {
    }
    if (gauge->kind == GAUGE_WHOLE) {
        gauge->has_misfit = true;
        add_seen(gauge, size);
    } else {
        const bool is_taken = gauge->last_watch[score] == gauge->watch_number;
        const bool is_tie = is_taken && gauge->size_of[score] != size;
        if (is_tie) gauge->has_misfit = true;
        if (is_tie || !is_taken) add_seen(gauge, size);
        gauge->last_watch[score] = gauge->watch_number;
        gauge->size_of[score] = size;
    }
    atomic_flag_clear_explicit(&gauge->is_busy, memory_order_release);
}

Score gauge_score_slowly(Gauge *gauge, double number) {
    if (number == 0) return 0;
    const double size = fabs(number);
    if (gauge->kind == GAUGE_CHANCE) {
        if (size > gauge->unit) atomic_store(&gauge->exceeds_win, true);
        return chance_score(number / gauge->unit);
    }
    Score score;
    switch (gauge->kind) {
    case GAUGE_RANKED: score = rank_of(gauge, size); break;
    case GAUGE_ROUNDED: score = score_max(1, score_nearest(size * gauge->unit)); break;
    default: score = score_nearest(size);
    }
    if (gauge->kind == GAUGE_WHOLE || gauge->watches_ties)
        notice(gauge, score, size);
    else
        atomic_store_explicit(&gauge->size_of[score], size, memory_order_relaxed);
    return number < 0 ? -score : score;
}

double gauge_number(const Gauge *gauge, Score score) {
    if (gauge->kind == GAUGE_WHOLE || !score) return score;
    if (gauge->kind == GAUGE_CHANCE) return gauge->unit * score / SCORE_SURE;
    const Score wanted = abs(score);
    double size = gauge->size_of[wanted];
    /* An engine may also make a Score of its own, such as a bound. */
    if (gauge->kind == GAUGE_ROUNDED && score_nearest(size * gauge->unit) != wanted)
        size = wanted / gauge->unit;
    if (gauge->kind == GAUGE_RANKED && (size == 0 || rank_of(gauge, size) != wanted)) {
        const int below = wanted / (HIGHEST / (gauge->known_count + 1));
        size = below ? gauge->known[score_min(below, gauge->known_count) - 1] : 0;
    }
    return score < 0 ? -size : size;
}
