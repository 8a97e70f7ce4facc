#include "harness/model/key_set.h"

#include <stdlib.h>

#include "base/memory.h"

/* 0 marks an empty slot. */
static uint64_t stored(uint64_t key) { return key ? key : UINT64_MAX; }

/* The key's slot, or the empty one that it would take. */
static size_t slot_of(const KeySet *set, uint64_t key) {
    key = stored(key);
    size_t slot = key & (set->capacity - 1);
    while (set->slots[slot] && set->slots[slot] != key)
        slot = (slot + 1) & (set->capacity - 1);
    return slot;
}

static void grow(KeySet *set, bool has_numbers) {
    KeySet larger = {.capacity = set->capacity ? 2 * set->capacity : 16, .count = set->count};
    larger.slots = memory_zeroed(larger.capacity, sizeof *larger.slots);
    if (has_numbers) larger.numbers = memory_zeroed(larger.capacity, sizeof *larger.numbers);
    for (size_t old = 0; old < set->capacity; old++) {
        if (!set->slots[old]) continue;
        const size_t slot = slot_of(&larger, set->slots[old]);
        larger.slots[slot] = set->slots[old];
        if (has_numbers) larger.numbers[slot] = set->numbers[old];
    }
    key_set_free(set);
    *set = larger;
}

/* Gives the key's slot. */
static size_t insert(KeySet *set, uint64_t key, bool has_numbers) {
    if (4 * set->count >= 3 * set->capacity) grow(set, has_numbers);
    const size_t slot = slot_of(set, key);
    if (set->slots[slot]) return slot;
    set->slots[slot] = stored(key);
    if (has_numbers) set->numbers[slot] = set->count;
    set->count++;
    return slot;
}

bool key_set_add(KeySet *set, uint64_t key) {
    const size_t count = set->count;
    insert(set, key, set->numbers != NULL);
    return set->count > count;
}

bool key_set_has(const KeySet *set, uint64_t key) {
    return set->count && set->slots[slot_of(set, key)];
}

size_t key_set_number(KeySet *set, uint64_t key) {
    const size_t slot = insert(set, key, true);
    return set->numbers[slot];
}

size_t key_set_find(const KeySet *set, uint64_t key) {
    if (!set->count) return 0;
    const size_t slot = slot_of(set, key);
    return set->slots[slot] ? set->numbers[slot] : set->count;
}

void key_set_free(KeySet *set) {
    free(set->slots);
    free(set->numbers);
    *set = (KeySet){0};
}
