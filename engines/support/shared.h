/* Reading and writing the fields of a tree that threads share, without locks (Enzenberger and
 * Müller, 2009). */
#pragma once

#include "games/types.h"

/* A statistic is read whole, but may be a little out of date. */
#define SHARED_READ(field) __atomic_load_n(&(field), __ATOMIC_RELAXED)

ALWAYS_INLINE float shared_read_float(const float *field) {
    float value;
    __atomic_load(field, &value, __ATOMIC_RELAXED);
    return value;
}

/* Of two threads that update a mean at once, one may be lost, and it is still a mean. */
ALWAYS_INLINE void shared_write_float(float *field, float value) {
    __atomic_store(field, &value, __ATOMIC_RELAXED);
}

/* Whoever reads a published field also sees all that was written before it. */
#define SHARED_PUBLISH(field, value) __atomic_store_n(&(field), value, __ATOMIC_RELEASE)
#define SHARED_READ_PUBLISHED(field) __atomic_load_n(&(field), __ATOMIC_ACQUIRE)

/* Gives the count as it was. None is lost, which takes time, so one thread does it the plain way.
 */
ALWAYS_INLINE uint32_t shared_add(uint32_t *count, uint32_t amount, bool is_shared) {
    if (is_shared) return __atomic_fetch_add(count, amount, __ATOMIC_RELAXED);
    *count += amount;
    return *count - amount;
}

/* A tree's nodes are handed out from one array. */
typedef struct {
    uint32_t count, capacity;
} NodeSupply;

/* Hands `count` nodes to the first thread that asks for a leaf's children, and sets `first_child`,
 * which is 0 until then. False for any other thread, or if too few are left. */
ALWAYS_INLINE bool supply_children(NodeSupply *supply, uint32_t *first_child, uint32_t count,
                                   bool is_shared) {
    if (SHARED_READ(supply->count) + count > supply->capacity) return false;
    const uint32_t first = shared_add(&supply->count, count, is_shared);
    if (!is_shared) {
        *first_child = first;
        return true;
    }
    uint32_t none = 0;
    return first + count <= supply->capacity &&
           __atomic_compare_exchange_n(first_child, &none, first, false, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED);
}
