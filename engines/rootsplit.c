/* Root splitting: threads take the root's moves one at a time, and search below them as `ordered`
 * does. They share the best score so far, which narrows the window of every later move.
 *
 * The last moves would leave threads idle, so one that finds no move left takes some of the replies
 * to another's. */
#include <omp.h>

#include "engines/support/searches.h"
#include "engines/support/workspace.h"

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

/* The position after a root move. */
typedef struct {
    const Task *task;
    const State *state;
    int depth;
    MoveQueue queue;
    Score alpha, beta, best;
    Move best_move;
    bool follows_root; /* the root's best score bounds it; below a roll, that says nothing */
} Replies;

/* Searches the next reply, and is false if none is needed. It first looks at the root's best score,
 * which another thread may have raised enough for a cut. */
static bool search_reply(Search *s, Replies *replies) {
    Move move;
    Score alpha, beta;
    bool is_needed;
#pragma omp critical(root)
    {
        if (replies->follows_root)
            replies->beta = -root_alpha(replies->task->root, replies->task->index);
        alpha = score_max(replies->alpha, replies->best);
        beta = replies->beta;
        is_needed = replies->best < beta && queue_next(&replies->queue, &move);
    }
    if (!is_needed) return false;

    const Score score = ordered_move(s, replies->state, move, replies->depth, alpha, beta);
#pragma omp critical(root)
    if (score > replies->best) {
        replies->best = score;
        replies->best_move = move;
    }
    return true;
}

static void search_other_replies(Search *s, Replies *replies) {
    for (bool has_more = true; has_more;)
        has_more = search_reply(s, replies);
}

/* Offers the replies to idle threads, and searches those that they leave. */
static void share_replies(Search *s, Replies *replies) {
    const Search parent = *s;
    Meter helpers = {0};
    const int others = replies->depth > 3 ? omp_get_num_threads() - 1 : 0;
    for (int i = 0; i < others && i < replies->queue.count; i++) {
#pragma omp task shared(parent, helpers)
        {
            Search helper = search_fork_here(&parent, NULL);
            search_other_replies(&helper, replies);
            meter_poll(&helper.meter); /* charges the budget with its last nodes */
#pragma omp critical(root)
            meter_merge(&helpers, &helper.meter);
        }
    }
    search_other_replies(s, replies);
#pragma omp taskwait
    meter_merge(&s->meter, &helpers);
}

/* One ply below the root. */
static Score search_replies(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Task *task = (const Task *)s; /* its first member */
    Replies replies = {.task = task,
                       .state = state,
                       .depth = depth,
                       .alpha = alpha,
                       .beta = beta,
                       .best = -SCORE_INFINITE,
                       .best_move = MOVE_NONE};
    replies.follows_root =
        !game_has_chance(search_rules(s), state) && game_turn_passed(task->root->state, state);
    queue_fill(&replies.queue, s, state, depth, MOVE_NONE);

    /* The first reply usually cuts, so the others wait for it. */
    search_reply(s, &replies);
    if (replies.best < replies.beta) share_replies(s, &replies);
    if (replies.best >= replies.beta) {
        queue_rewind_to(&replies.queue, replies.best_move);
        queue_note_cut(&replies.queue, s, state, depth);
    }
    return replies.best;
}

/* One ply below the root, without pruning. No reply then depends on another, so each is a task. */
static Score visit_replies(Search *s, const State *state, int depth) {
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
    Score alpha;
#pragma omp critical(root)
    alpha = root_alpha(root, task->index);
    const Score score =
        s->request->options[PRUNE]
            ? search_child(s, search_replies, root->state, move, root->depth, alpha, SCORE_INFINITE)
            : visit_child(s, visit_replies, root->state, move, root->depth);
#pragma omp critical(root)
    root_offer(root, task->index, score);
}

static void search_root(Search *s, Root *root) {
    const int64_t *options = s->request->options;
    if (options[PRUNE]) root_order(s, root);
    const Search parent = *s;

#pragma omp parallel num_threads((int)options[THREADS])
    {
        Task task = {.search = search_fork_here(&parent, NULL), .root = root};
#pragma omp for schedule(dynamic) nowait
        for (int i = 0; i < root->count; i++) {
            task.index = root->order[options[REVERSE] ? root->count - 1 - i : i];
            search_move(&task);
        }
#pragma omp critical(root)
        meter_merge(&s->meter, &task.search.meter);
    }
}

static SearchResult search(const SearchRequest *request) {
    return search_within_limits(request, fresh_orderings(request), NULL, search_root);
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
    WORKSPACE_FUNCTIONS,
};
