/* A node of `mcts`, and a shortcut to the child with the highest upper confidence bound. */
#pragma once

#include <math.h>
#include <string.h>

#include "engines/support/shared.h"
#include "games/game.h"

typedef struct {
    uint32_t visits, half_points; /* for the player who moved here */
    uint32_t first_child;
    uint16_t child_count, move;
} Node;

/* The shortcut reads fewer than this many nodes past the last child, and ignores them. */
enum { LANES = 8 };

/* sqrt(log(visits)), at evenly spaced steps within each power of 2. */
enum { OCTAVES = 29, OCTAVE_STEPS = 128 };
typedef struct {
    float roots[OCTAVES * OCTAVE_STEPS + 2];
} LogTable;

static inline void log_table_fill(LogTable *table) {
    for (int i = 0; i < LENGTH(table->roots); i++) {
        const double visits =
            ldexp(1 + (double)(i % OCTAVE_STEPS) / OCTAVE_STEPS, i / OCTAVE_STEPS);
        table->roots[i] = (float)sqrt(log(visits));
    }
}

/* Within a millionth. A float's exponent is the octave, its next 7 bits the step, and its last 16
 * the way to the next step. */
ALWAYS_INLINE float log_table_root(const LogTable *table, uint32_t visits) {
    enum { EXPONENT_OF_ONE = 127 };
    const float number = (float)(int32_t)visits;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    const float *step = &table->roots[(bits >> 16) - EXPONENT_OF_ONE * OCTAVE_STEPS];
    return step[0] + (step[1] - step[0]) * ((float)(bits & 0xffff) / 0x10000);
}

/* A vector reads each count whole, as SHARED_READ does, but a sanitizer cannot know that. */
#if defined(__AVX2__) && !defined(IS_INSTRUMENTED)
enum { HAS_SHORTCUT = true };
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

typedef struct {
    Ints visits, half_points;
} Counts;

ALWAYS_INLINE Counts counts_of(const Node *children) {
    typedef int32_t TwoNodes __attribute__((vector_size(2 * sizeof(Node)), aligned(4), may_alias));
    const TwoNodes *twos = (const TwoNodes *)children;
    const Ints low = __builtin_shufflevector(twos[0], twos[1], 0, 4, 8, 12, 1, 5, 9, 13);
    const Ints high = __builtin_shufflevector(twos[2], twos[3], 0, 4, 8, 12, 1, 5, 9, 13);
    return (Counts){__builtin_shufflevector(low, high, 0, 1, 2, 3, 8, 9, 10, 11),
                    __builtin_shufflevector(low, high, 4, 5, 6, 7, 12, 13, 14, 15)};
}

/* Where `a` is not a number, it gives `b`. */
ALWAYS_INLINE Floats floats_max(Floats a, Floats b) { return __builtin_ia32_maxps256(a, b); }

/* The greatest lane, in all lanes. */
ALWAYS_INLINE Floats floats_top(Floats v) {
    v = floats_max(v, __builtin_shufflevector(v, v, 1, 0, 3, 2, 5, 4, 7, 6));
    v = floats_max(v, __builtin_shufflevector(v, v, 2, 3, 0, 1, 6, 7, 4, 5));
    return floats_max(v, __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3));
}

/* A bit for each lane that is true. */
ALWAYS_INLINE unsigned lanes_of(Ints truths) {
    return (unsigned)__builtin_ia32_movmskps256((Floats)truths);
}

/* The bounds of up to eight children: infinite without a visit, and not a number past the last. */
ALWAYS_INLINE Floats rough_bounds(const Node *children, int count, float bonus) {
    const Counts counts = counts_of(children);
    const Floats visits = __builtin_convertvector(counts.visits, Floats);
    const Floats points = 0.5F * __builtin_convertvector(counts.half_points, Floats);
    const Floats bounds = (points + bonus * __builtin_ia32_sqrtps256(visits)) / visits;
    const Ints is_new = counts.visits == 0, infinite = (Ints)((Floats){0} + INFINITY);
    const Ints is_past = (Ints){0, 1, 2, 3, 4, 5, 6, 7} >= count;
    return (Floats)(((Ints)bounds & ~is_new) | (infinite & is_new) | is_past);
}

/* The lanes whose counts are not those of `node`. */
ALWAYS_INLINE unsigned lanes_unlike(const Node *children, const Node *node) {
    const Counts counts = counts_of(children);
    return lanes_of((counts.visits != (int32_t)SHARED_READ(node->visits)) |
                    (counts.half_points != (int32_t)SHARED_READ(node->half_points)));
}

/* Works out the bounds eight at a time, in single precision. NULL if a child with other counts is
 * too close to call, so that the choice is always that of double precision. */
ALWAYS_INLINE Node *clear_favourite(const LogTable *table, Node *children, int count,
                                    uint32_t visits, double exploration) {
    static const float TOO_CLOSE = 1 - 3e-6F; /* twice what rounding can do to two bounds */
    if (!visits || visits >> OCTAVES) return NULL;
    const float bonus = (float)exploration * log_table_root(table, visits);

    Floats bounds[GAME_MAX_MOVES / LANES + 1], highest = {0};
    for (int at = 0; at < count; at += LANES) {
        bounds[at / LANES] = rough_bounds(children + at, count - at, bonus);
        highest = floats_max(bounds[at / LANES], highest);
    }
    const Floats close = floats_top(highest) * TOO_CLOSE;

    Node *favourite = NULL;
    for (int at = 0; at < count; at += LANES) {
        const unsigned contenders = lanes_of(bounds[at / LANES] >= close);
        if (!contenders) continue;
        if (!favourite) {
            /* With a branch, the processor guesses the child and goes on before it knows. */
            favourite = children + at;
            for (unsigned rest = contenders; !(rest & 1); rest >>= 1)
                favourite++;
        }
        if (contenders & lanes_unlike(children + at, favourite)) return NULL;
    }
    return favourite;
}
#else
enum { HAS_SHORTCUT = false };
ALWAYS_INLINE Node *clear_favourite(const LogTable *table UNUSED, Node *children UNUSED,
                                    int count UNUSED, uint32_t visits UNUSED,
                                    double exploration UNUSED) {
    return NULL;
}
#endif
