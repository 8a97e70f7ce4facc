/* The solver's threads: their memory, and running one null-window search on all of them. */
#pragma once

#include "engines/solver/null_window.h"
#include "engines/support/workspace.h"

enum {
    CHILDREN_PER_THREAD = MAX_DEPTH * GAME_MAX_MOVES,
    NEAR_BUCKETS = GAME_NEAR_PLIES ? 4096 : 1
};

/* One thread's memory. Pages that are never reached cost nothing. */
typedef struct {
    HashTable near_table;
    Bucket near_buckets[NEAR_BUCKETS];
    Child children[CHILDREN_PER_THREAD];
} Member;

typedef struct {
    Workspace *workspace;
    Member *members;
    _Atomic uint64_t busy[BUSY_SLOTS];
} Team;

static inline bool team_create(const int64_t *options, void **memory, Error *error) {
    Team *team = calloc(1, sizeof *team);
    *memory = team;
    if (!team) return error_fail(error, "out of memory");

    const int threads = engine_threads(options);
    team->members = aligned_alloc(_Alignof(Member), (size_t)threads * sizeof(Member));
    if (!team->members) return error_fail(error, "out of memory");
    for (Member *member = team->members; member < team->members + threads; member++)
        hash_table_open(&member->near_table, member->near_buckets, NEAR_BUCKETS);

    void *workspace = NULL;
    const bool ok = workspace_create(options, &workspace, error);
    team->workspace = workspace;
    return ok;
}

static inline void team_reset(void *memory) {
    Team *team = memory;
    for (int thread = 0; thread < team->workspace->threads; thread++)
        hash_table_clear(&team->members[thread].near_table);
    workspace_reset(team->workspace);
}

static inline void team_destroy(void *memory) {
    Team *team = memory;
    if (team->workspace) workspace_destroy(team->workspace);
    free(team->members);
    free(team);
}

static inline Solver team_solver(Team *team, int thread, Search search, int pass) {
    Member *member = &team->members[thread];
    hash_table_grow_older(&member->near_table);
    return (Solver){.search = search,
                    .near_table = &member->near_table,
                    .free_children = member->children,
                    .busy = team->workspace->threads > 1 ? team->busy : NULL,
                    .root_move = MOVE_NONE,
                    .pass = pass};
}

/* Every thread searches the root, and the first to finish gives the bound and the move. False if
 * the budget ran out before any did. */
static inline bool team_search(Team *team, Search *s, int pass, Score threshold, Score *bound,
                               Move *move) {
    const State *state = s->request->state;
    const uint64_t key = proof_key(search_rules(s), state);
    const Search parent = *s;
    const int threads = team->workspace->threads;
    if (threads == 1) {
        Solver solver = team_solver(team, 0, parent, pass);
        *bound = null_window_search(&solver, state, key, 0, threshold);
        *move = solver.root_move;
        *s = solver.search;
        return !search_is_stopped(s);
    }

    Signal finished = {0};
#pragma omp parallel num_threads(threads)
    {
        Solver solver = team_solver(team, omp_get_thread_num(), search_fork(&parent), pass);
        solver.search.meter.signal = &finished;
        const Score found = null_window_search(&solver, state, key, 0, threshold);
#pragma omp critical(root)
        {
            meter_merge(&s->meter, &solver.search.meter);
            if (!search_is_stopped(&solver.search)) {
                *bound = found;
                *move = solver.root_move;
                signal_raise(&finished);
            }
        }
    }
    return signal_is_raised(&finished);
}
