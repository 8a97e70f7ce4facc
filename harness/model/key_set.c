#include "harness/model/key_set.h"

#include <stdlib.h>

#include "base/memory.h"

static void grow(KeySet *set) {
    KeySet larger = {.capacity = set->capacity ? 2 * set->capacity : 64};
    larger.slots = memory_zeroed(larger.capacity, sizeof *larger.slots);
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) key_set_add(&larger, set->slots[i]);
    free(set->slots);
    *set = larger;
}

bool key_set_add(KeySet *set, uint64_t key) {
    key = key ? key : UINT64_MAX; /* 0 marks an empty slot */
    if (4 * set->count >= 3 * set->capacity) grow(set);
    size_t slot = key & (set->capacity - 1);
    for (; set->slots[slot]; slot = (slot + 1) & (set->capacity - 1))
        if (set->slots[slot] == key) return false;
    set->slots[slot] = key;
    set->count++;
    return true;
}

void key_set_free(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}
