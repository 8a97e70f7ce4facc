/* A table of proof numbers, in bounded memory. */
#pragma once

#include <stdlib.h>

#include "base/error.h"
#include "games/types.h"

enum { NEVER = 1 << 30, NUMBER_WAYS = 4 };

/* How many leaves must yet be settled, at least, to show that the mover reaches its goal, or does
 * not. */
typedef struct {
    uint32_t proof, disproof;
} Numbers;

typedef struct {
    uint64_t key;
    Numbers numbers;
    uint32_t work, generation;
} NumberSlot;

typedef struct {
    NumberSlot *slots;
    uint64_t bucket_count;
    uint32_t generation; /* a new one empties the table at no cost */
} NumberTable;

static inline NumberSlot *number_bucket(const NumberTable *table, uint64_t key) {
    return &table->slots[((key >> 32) * table->bucket_count >> 32) * NUMBER_WAYS];
}

/* Leaves the numbers as they are if the key is not there. */
static inline bool numbers_find(const NumberTable *table, uint64_t key, Numbers *numbers) {
    const NumberSlot *slots = number_bucket(table, key);
    for (int i = 0; i < NUMBER_WAYS; i++) {
        if (slots[i].key == key && slots[i].generation == table->generation) {
            *numbers = slots[i].numbers;
            return true;
        }
    }
    return false;
}

/* Takes the key's own slot, or else the one that cost the least work. */
static inline void numbers_store(const NumberTable *table, uint64_t key, Numbers numbers,
                                 uint64_t work) {
    NumberSlot *slots = number_bucket(table, key), *cheapest = slots;
    for (NumberSlot *slot = slots; slot < slots + NUMBER_WAYS; slot++) {
        if (slot->generation != table->generation)
            *slot = (NumberSlot){.generation = table->generation};
        if (slot->key == key) work += slot->work;
        if (cheapest->key != key && (slot->key == key || slot->work < cheapest->work))
            cheapest = slot;
    }
    *cheapest =
        (NumberSlot){key, numbers, work < NEVER ? (uint32_t)work : NEVER, table->generation};
}

static inline bool number_table_create(NumberTable *table, int64_t megabytes, Error *error) {
    const size_t buckets = 1 + ((size_t)megabytes << 20) / (NUMBER_WAYS * sizeof(NumberSlot));
    *table = (NumberTable){calloc(buckets, NUMBER_WAYS * sizeof(NumberSlot)), buckets, 1};
    if (!table->slots)
        return error_fail(error, "not enough memory for hash=%lld", (long long)megabytes);
    return true;
}
