/* Root splitting: threads take the root's moves one at a time, and search below them as `ordered`
 * does. They share the best score so far, which narrows the window of every later move. */
#include <omp.h>
#include <stdlib.h>

#include "engines/support/deepen.h"
#include "engines/support/ordering.h"
#include "engines/support/searches.h"
#include "engines/support/threads.h"

enum { THREADS = ORDERING_OPTION_COUNT, PRUNE, REVERSE };
static const Option OPTIONS[] = {
    ORDERING_OPTIONS,
    [THREADS] = THREADS_OPTION(OPTION_CORES),
    [PRUNE] = {"prune", 1, 0, 1, "0 makes it parallel minimax", NULL},
    [REVERSE] = {"reverse", 0, 0, 1, "hand out the root's moves last first, to test ties", NULL},
    {0},
};

/* A thread, and the root move that it is searching. */
typedef struct {
    Search search;
    Root *root;
    int index;
} Task;

static Score shared_alpha(const Task *task) {
    Score alpha;
#pragma omp critical(root)
    alpha = root_alpha(task->root, task->index);
    return alpha;
}

/* One ply below the root. Between replies it looks again at the shared bound, which another
 * thread may have raised enough for a cut. Below a roll that bound says nothing of one reply. */
static Score search_replies(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Task *task = (const Task *)s;
    const bool is_bounded =
        !game_has_chance(search_rules(s), state) && game_turn_passed(task->root->state, state);
    MoveQueue queue;
    queue_fill(&queue, s, state, depth, MOVE_NONE);

    Score best = -SCORE_INFINITE;
    for (Move move; best < beta && queue_next(&queue, &move);) {
        best = score_max(best, ordered_move(s, state, move, depth, score_max(alpha, best), beta));
        if (is_bounded) beta = -shared_alpha(task);
    }
    if (best >= beta) queue_note_cut(&queue, s, state, depth);
    return best;
}

/* One ply below the root, without pruning. No reply then depends on another, so a thread that
 * finds no root move left can take some: seven moves would keep one of two threads idle. */
static Score share_replies(Search *s, const State *state, int depth) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    const Search parent = *s;

    Score best = -SCORE_INFINITE;
    for (Move move; moves_next(&moves, &move);) {
#pragma omp task shared(best, parent) if (depth > 3)
        {
            Search helper = search_fork(&parent);
            const Score score = minimax_move(&helper, state, move, depth);
            meter_poll(&helper.meter); /* charges the budget with its last nodes */
#pragma omp critical(root)
            {
                best = score_max(best, score);
                meter_merge(&s->meter, &helper.meter);
            }
        }
    }
#pragma omp taskwait
    return best;
}

static void search_move(Task *task) {
    Search *s = &task->search;
    Root *root = task->root;
    const Move move = root->moves[task->index];
    const Score score = s->request->options[PRUNE]
                            ? search_child(s, search_replies, root->state, move, root->depth,
                                           shared_alpha(task), SCORE_INFINITE)
                            : visit_child(s, share_replies, root->state, move, root->depth);
#pragma omp critical(root)
    root_offer(root, task->index, score);
}

static void search_root(Search *s, Root *root) {
    const int64_t *options = s->request->options;
    if (options[PRUNE]) root_order(s, root);
    const Search parent = *s;

#pragma omp parallel num_threads((int)options[THREADS])
    {
        Task task = {.search = search_fork(&parent), .root = root};
        task.search.ordering += omp_get_thread_num();
#pragma omp for schedule(dynamic) nowait
        for (int i = 0; i < root->count; i++) {
            task.index = root->order[options[REVERSE] ? root->count - 1 - i : i];
            search_move(&task);
        }
#pragma omp critical(root)
        meter_merge(&s->meter, &task.search.meter);
    }
}

typedef struct {
    int threads;
    Ordering orderings[]; /* one for each */
} Team;

static SearchResult search(const SearchRequest *request) {
    Team *team = request->memory;
    for (int thread = 0; thread < team->threads; thread++)
        ordering_clear(&team->orderings[thread], request->options);
    return search_within_limits(request, team->orderings, NULL, search_root);
}

static void reset(void *memory) { threads_warm_up(((const Team *)memory)->threads); }

static bool create(const int64_t *options, void **memory, Error *error) {
    const size_t size = sizeof(Team) + (size_t)options[THREADS] * sizeof(Ordering);
    Team *team = aligned_alloc(_Alignof(Team), size);
    *memory = team;
    if (!team) return error_fail(error, "out of memory");
    team->threads = (int)options[THREADS];
    reset(team);
    return true;
}

static const char *serial_equal(const int64_t *options) {
    return options[PRUNE] ? "ordered" : "minimax";
}

const Engine ENGINE = {
    .name = "rootsplit",
    .summary = "`ordered` on several threads, which share out the moves to choose from",
    .options = OPTIONS,
    .rank = 4,
    .is_classic = true,
    .is_exact = true,
    .search = search,
    .serial_equal = serial_equal,
    .create = create,
    .reset = reset,
    .destroy = free,
};
