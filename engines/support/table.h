/* A transposition table that threads share without locks.
 *
 * A slot is two words: the entry, and the entry XOR its signature. If two threads' writes get
 * mixed, the signature does not come out, and the slot reads as empty (Hyatt and Mann, 2002). */
#pragma once

#include <stdatomic.h>
#include <string.h>

#include "base/error.h"
#include "games/types.h"

enum { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };

typedef struct {
    Score value;
    uint16_t move;
    uint16_t depth; /* or any other measure of the work that the entry saves, up to 511 */
    uint8_t bound;
    bool is_guess; /* the value rests on an evaluation */
} Entry;

typedef struct {
    _Atomic uint64_t check, data;
} Slot;

enum { BUCKET_SLOTS = 4 };

/* One cache line, so that a look-up waits for memory once. */
typedef struct {
    _Alignas(64) Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct HashTable {
    Bucket *buckets;
    uint64_t bucket_count;
    uint16_t generation; /* part of every signature: a new one empties the table at no cost */
    uint8_t age;         /* counts searches, so that the entries of earlier ones give way */
} HashTable;

/* An empty table in the caller's memory, which needs no hash_table_destroy. */
void hash_table_open(HashTable *table, Bucket *buckets, size_t count);

/* 0 MB makes a table of a few entries. */
bool hash_table_create(HashTable *table, int64_t megabytes, Error *error);
void hash_table_clear(HashTable *table);
void hash_table_destroy(HashTable *table);

/* An entry as a word:
 *
 *    63  60    59     58   57 56   48 47  32 31    0
 *    | age | is_guess | bound | depth | move | value |
 */
enum { MOVE_SHIFT = 32, DEPTH_SHIFT = 48, BOUND_SHIFT = 57, GUESS_SHIFT = 59, AGE_SHIFT = 60 };
enum { DEEPEST_ENTRY = 511 }; /* also the mask of the depth */

static inline void hash_table_grow_older(HashTable *table) { table->age = (table->age + 1) & 15; }

/* The key's high bits choose the bucket, and its low 48 go into the signature. */
ALWAYS_INLINE Bucket *hash_table_bucket(const HashTable *table, uint64_t key) {
    return &table->buckets[(key >> 32) * table->bucket_count >> 32];
}

ALWAYS_INLINE void hash_table_prefetch(const HashTable *table, uint64_t key) {
    __builtin_prefetch(hash_table_bucket(table, key));
}

ALWAYS_INLINE uint64_t word_at(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

/* An entry with no bound if the key is not there. */
ALWAYS_INLINE Entry hash_table_find(const HashTable *table, uint64_t key) {
    const Slot *slots = hash_table_bucket(table, key)->slots;
    const uint64_t signature = key << 16 | table->generation;
    uint64_t data = (uint64_t)UINT16_MAX << MOVE_SHIFT;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        const uint64_t held = word_at(&slots[i].data);
        data = (word_at(&slots[i].check) ^ held) == signature ? held : data;
    }
    return (Entry){.value = (Score)(uint32_t)data,
                   .move = (uint16_t)(data >> MOVE_SHIFT),
                   .depth = data >> DEPTH_SHIFT & DEEPEST_ENTRY,
                   .bound = data >> BOUND_SHIFT & 3,
                   .is_guess = data >> GUESS_SHIFT & 1};
}

/* Takes the key's own slot, else an empty one, else the oldest and shallowest. */
ALWAYS_INLINE void hash_table_store(const HashTable *table, uint64_t key, Entry entry) {
    Slot *slots = hash_table_bucket(table, key)->slots;
    const uint64_t signature = key << 16 | table->generation;
    /* A slot is worth 0 if it is the key's, 1 if it is empty, and else more for its depth and for
     * being of this search. Its index goes into the low bits, so the minimum needs no branch. */
    uint64_t cheapest = UINT64_MAX;
    for (uint64_t i = 0; i < BUCKET_SLOTS; i++) {
        const uint64_t held = word_at(&slots[i].data);
        const uint64_t owner = word_at(&slots[i].check) ^ held;
        const uint64_t is_recent = held >> AGE_SHIFT == table->age;
        uint64_t worth =
            2 + (held >> DEPTH_SHIFT & DEEPEST_ENTRY) + (DEEPEST_ENTRY + 1) * is_recent;
        worth = (uint16_t)owner == table->generation ? worth : 1;
        worth = (owner == signature ? 0 : worth) * BUCKET_SLOTS + i;
        cheapest = worth < cheapest ? worth : cheapest;
    }
    const uint64_t data =
        (uint32_t)entry.value | (uint64_t)entry.move << MOVE_SHIFT |
        (uint64_t)entry.depth << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT |
        (uint64_t)entry.is_guess << GUESS_SHIFT | (uint64_t)table->age << AGE_SHIFT;
    Slot *slot = &slots[cheapest % BUCKET_SLOTS];
    atomic_store_explicit(&slot->check, signature ^ data, memory_order_relaxed);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
}

/* True if the entry puts the value outside the window, or gives it exactly. */
ALWAYS_INLINE bool entry_settles(Entry entry, Score alpha, Score beta) {
    const int needed = entry.value >= beta ? BOUND_LOWER : entry.value <= alpha ? BOUND_UPPER : 0;
    return (entry.bound & needed) || entry.bound == BOUND_EXACT;
}
