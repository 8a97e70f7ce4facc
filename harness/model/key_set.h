/* A set of 64-bit hashes, which can also number them from 0 in the order in which they first come.
 * A zeroed KeySet is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;
    size_t *numbers; /* one for each slot; NULL if the keys are not numbered */
    size_t capacity, count;
} KeySet;

/* True if the key is new. */
bool key_set_add(KeySet *set, uint64_t key);
bool key_set_has(const KeySet *set, uint64_t key);

/* Adds the key and gives its number: for a new key, what `count` was. A set that numbers its keys
 * must get its first one in this way. */
size_t key_set_number(KeySet *set, uint64_t key);

/* The key's number in such a set; `count` if it has not come. */
size_t key_set_find(const KeySet *set, uint64_t key);

void key_set_free(KeySet *set);
