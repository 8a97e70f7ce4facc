/* What an engine with a table or threads keeps between searches, and the options that size it. */
#pragma once

#include <omp.h>
#include <stdlib.h>

#include "engines/support/deepen.h"
#include "engines/support/ordering.h"
#include "engines/support/parallel.h"
#include "engines/support/probe.h"

enum { OPTION_HASH = ORDERING_OPTION_COUNT };
#define TABLE_OPTIONS(megabytes)                                                                   \
    ORDERING_OPTIONS, [OPTION_HASH] = {"hash",                                                     \
                                       megabytes,                                                  \
                                       0,                                                          \
                                       MAX_TABLE_MEGABYTES,                                        \
                                       "the table's size in MB",                                   \
                                       NULL,                                                       \
                                       OPTION_IS_MEGABYTES}

typedef struct {
    HashTable table;
    int threads;
    Ordering orderings[]; /* one for each thread */
} Workspace;

static inline bool workspace_create(const int64_t *options, void **memory, Error *error) {
    const int threads = engine_threads(options);
    Workspace *workspace =
        aligned_alloc(_Alignof(Workspace), sizeof(Workspace) + (size_t)threads * sizeof(Ordering));
    if (!workspace) return error_fail(error, "out of memory");
    const int64_t megabytes = option_value(ENGINE.options, options, OPTION_IS_MEGABYTES, 0);
    if (!hash_table_create(&workspace->table, megabytes, error)) {
        free(workspace);
        return false;
    }
    workspace->threads = threads;
    threads_warm_up(threads);
    *memory = workspace;
    return true;
}

static inline void workspace_reset(void *memory) {
    Workspace *workspace = memory;
    hash_table_clear(&workspace->table);
    threads_warm_up(workspace->threads);
}

static inline void workspace_destroy(void *memory) {
    hash_table_destroy(&((Workspace *)memory)->table);
    free(memory);
}

#define WORKSPACE_FUNCTIONS                                                                        \
    .create = workspace_create, .reset = workspace_reset, .destroy = workspace_destroy

static inline int search_threads(const Search *s) {
    return ((const Workspace *)s->request->memory)->threads;
}

/* A copy for the calling OpenMP thread, which stops when `signal` or one above it is raised. */
static inline Search search_fork_here(const Search *s, const Signal *signal) {
    Search helper = search_fork(s);
    helper.ordering = &((Workspace *)s->request->memory)->orderings[omp_get_thread_num()];
    helper.meter.signal = signal;
    return helper;
}

/* The threads' orderings, as a new search needs them. */
static inline Ordering *fresh_orderings(const SearchRequest *request) {
    Workspace *workspace = request->memory;
    for (int thread = 0; thread < workspace->threads; thread++)
        ordering_clear(&workspace->orderings[thread], request->options);
    return workspace->orderings;
}

/* Always deepens, since each iteration leaves the moves that order the next. */
static inline SearchResult search_with_table(const SearchRequest *request,
                                             RootSearch *search_root) {
    Workspace *workspace = request->memory;
    hash_table_grow_older(&workspace->table);
    return search_within_limits(request, fresh_orderings(request), &workspace->table, search_root);
}
