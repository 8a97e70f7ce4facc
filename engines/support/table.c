#include "engines/support/table.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, FEWEST_BUCKETS = 16 };

/* Zeroed slots belong to generation 0, which is never the current one. */
static void wipe(HashTable *table) {
    memset(table->buckets, 0, table->bucket_count * sizeof(Bucket));
    table->generation = 1;
}

bool hash_table_create(HashTable *table, int64_t megabytes, Error *error) {
    const size_t size = megabytes ? (size_t)megabytes << 20 : FEWEST_BUCKETS * sizeof(Bucket);
    const size_t installed = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    if (size > installed)
        return error_set(error, "hash=%lld is more than this machine's %zu MB",
                         (long long)megabytes, installed >> 20);

    const size_t alignment = size >= HUGE_PAGE ? HUGE_PAGE : sizeof(Bucket);
    *table = (HashTable){
        .buckets = aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment),
        .bucket_count = size / sizeof(Bucket)};
    if (!table->buckets)
        return error_fail(error, "not enough memory for hash=%lld", (long long)megabytes);
    /* With small pages nearly every look-up would miss the TLB as well as the cache. */
    if (alignment == HUGE_PAGE) madvise(table->buckets, size, MADV_HUGEPAGE);
    wipe(table); /* now, so that no search pays for the page faults */
    return true;
}

void hash_table_clear(HashTable *table) {
    table->age = 0;
    if (++table->generation == 0) wipe(table);
}

void hash_table_destroy(HashTable *table) { free(table->buckets); }
