/* Lazy SMP: every thread runs the whole of `pvs`, and they share nothing but the table.
 *
 * Each takes the root's moves in another order, so it finds some of its work already done by the
 * others. The first to finish has the answer, and stops the rest. */
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

/* Keeps the first move, which sets the bound, and starts the others at a later one. */
static void stagger(Root *own, const Root *shared, int thread, int threads) {
    const int others = own->count - 1;
    for (int i = 0; i < others; i++)
        own->order[1 + i] = shared->order[1 + (i + thread * others / threads) % others];
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    const Search parent = *s;
    const Root start = *root;
    Signal finished = {0};

#pragma omp parallel num_threads(search_threads(s)) if (root->depth > 2)
    {
        Search thread = search_fork_here(&parent, &finished);
        Root own = start;
        stagger(&own, &start, omp_get_thread_num(), omp_get_num_threads());
        pvs_root(&thread, &own);
#pragma omp critical(root)
        {
            meter_merge(&s->meter, &thread.meter);
            if (!search_is_stopped(&thread)) {
                root_offer(root, own.best, own.value);
                signal_raise(&finished);
            }
        }
    }
}

static SearchResult search(const SearchRequest *request) {
    return search_with_table(request, search_root);
}

static const char *serial_equal(const int64_t *options UNUSED) { return "pvs"; }

static const Option OPTIONS[] = {TABLE_OPTIONS(16), THREADS_OPTION(OPTION_CORES), {0}};

const Engine ENGINE = {
    .name = "lazysmp",
    .summary = "`pvs` on every thread at once, sharing only the table",
    .options = OPTIONS,
    .rank = 9,
    .is_exact = true,
    .search = search,
    .serial_equal = serial_equal,
    WORKSPACE_FUNCTIONS,
};
