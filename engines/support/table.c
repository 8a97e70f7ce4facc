#include "engines/support/table.h"

#include <stdlib.h>

#include "base/pages.h"

enum { FEWEST_BUCKETS = 16 };

/* Zeroed slots belong to generation 0, which is never the current one. */
static void wipe(HashTable *table) {
    memset(table->buckets, 0, (size_t)table->bucket_count * sizeof(Bucket));
    table->generation = 1;
}

void hash_table_open(HashTable *table, Bucket *buckets, size_t count) {
    *table = (HashTable){.buckets = buckets, .bucket_count = count};
    wipe(table); /* now, so that no search pays for the page faults */
}

bool hash_table_create(HashTable *table, int64_t megabytes, Error *error) {
    const uint64_t size = megabytes ? (uint64_t)megabytes << 20 : FEWEST_BUCKETS * sizeof(Bucket);
    if (size > pages_installed())
        return error_set(error, "hash=%lld is more than this machine's %llu MB",
                         (long long)megabytes, (unsigned long long)(pages_installed() >> 20));

    Bucket *buckets = pages_allocate((size_t)size);
    if (!buckets) return error_fail(error, "not enough memory for hash=%lld", (long long)megabytes);
    hash_table_open(table, buckets, (size_t)size / sizeof(Bucket));
    return true;
}

void hash_table_clear(HashTable *table) {
    table->age = 0;
    if (++table->generation == 0) wipe(table);
}

void hash_table_destroy(HashTable *table) { free(table->buckets); }
