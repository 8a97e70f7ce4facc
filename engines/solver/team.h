/* The solver's threads: their memory, and running one null-window search on all of them. */
#pragma once

#include "engines/solver/null_window.h"
#include "engines/support/workspace.h"

enum { CHILDREN_PER_THREAD = MAX_DEPTH * GAME_MAX_MOVES };

typedef struct {
    Workspace *workspace;
    Child *children; /* CHILDREN_PER_THREAD for each; pages that are never reached cost nothing */
    _Atomic uint64_t busy[BUSY_SLOTS];
} Team;

static inline bool team_create(const int64_t *options, void **memory, Error *error) {
    Team *team = calloc(1, sizeof *team);
    *memory = team;
    if (!team) return error_fail(error, "out of memory");

    const size_t children = (size_t)workspace_threads(options) * CHILDREN_PER_THREAD;
    team->children = aligned_alloc(_Alignof(Child), children * sizeof(Child));
    if (!team->children) return error_fail(error, "out of memory");

    void *workspace = NULL;
    const bool ok = workspace_create(options, &workspace, error);
    team->workspace = workspace;
    return ok;
}

static inline void team_reset(void *memory) { workspace_reset(((Team *)memory)->workspace); }

static inline void team_destroy(void *memory) {
    Team *team = memory;
    if (team->workspace) workspace_destroy(team->workspace);
    free(team->children);
    free(team);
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
        Solver solver = {.search = parent,
                         .free_children = team->children,
                         .root_move = MOVE_NONE,
                         .pass = pass};
        *bound = null_window_search(&solver, state, key, 0, threshold);
        *move = solver.root_move;
        *s = solver.search;
        return !search_is_stopped(s);
    }

    Signal finished = {0};
#pragma omp parallel num_threads(threads)
    {
        const size_t thread = (size_t)omp_get_thread_num();
        Solver solver = {.search = search_fork(&parent),
                         .free_children = team->children + thread * CHILDREN_PER_THREAD,
                         .busy = team->busy,
                         .root_move = MOVE_NONE,
                         .pass = pass};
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
