#include "harness/model/key_set.h"

#include <stdlib.h>

#include "base/memory.h"

/* 0 marks an empty slot, so the key 0 is stored as UINT64_MAX. */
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
    KeySet old = *set;
    set->capacity = old.capacity ? 2 * old.capacity : 16;
    set->slots = memory_zeroed(set->capacity, sizeof *set->slots);
    set->numbers = has_numbers ? memory_zeroed(set->capacity, sizeof *set->numbers) : NULL;
    for (size_t i = 0; i < old.capacity; i++) {
        if (!old.slots[i]) continue;
        const size_t slot = slot_of(set, old.slots[i]);
        set->slots[slot] = old.slots[i];
        if (has_numbers) set->numbers[slot] = old.numbers[i];
    }
    key_set_free(&old);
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
