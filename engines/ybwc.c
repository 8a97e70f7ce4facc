/* Young Brothers Wait: `pvs` on many threads, which share nodes far below the root.
 *
 * A node's first move is searched alone, since it usually either cuts or sets the bound. Only then
 * do its younger brothers become OpenMP tasks. When one of them cuts, a signal stops the others
 * and every task below them. */
#include <omp.h>

#include "engines/support/scout.h"
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

/* Only the upper half of the tree is shared. Below it, tasks would cost more to hand out than to
 * search. */
static bool is_worth_sharing(const Search *s, int depth) {
    return depth >= 3 && 2 * depth >= s->horizon;
}

/* A node whose moves are being shared. All but `parent` is guarded by the critical section. */
typedef struct {
    Search parent, *owner;
    Signal cut;
    Root *root; /* at the root, which has its own moves and its own rule for ties */
    int next;
    const State *state;
    int depth;
    MoveQueue *queue;
    Score alpha, beta, best;
    Move best_move;
} Split;

static Score ybwc(Search *s, const State *state, int depth, Score alpha, Score beta);

/* Tasks start in any order, so each takes whichever move is next. */
static void search_brother(Split *split) {
    if (signal_is_raised(&split->cut)) return;
    Root *root = split->root;
    int index = 0;
    Move move;
    Score alpha;
#pragma omp critical(split)
    {
        if (root) {
            index = root->order[split->next++];
            move = root->moves[index];
            alpha = root_alpha(root, index);
        } else {
            move = queue_take(split->queue);
            alpha = score_max(split->alpha, split->best);
        }
    }
    if (alpha >= split->beta) return;
    Search s = search_fork_here(&split->parent, &split->cut);
    const Score score = scout_child(&s, ybwc, split->state, move, split->depth, alpha, split->beta);
    const bool is_valid = !search_is_stopped(&s);
    meter_poll(&s.meter); /* charges the budget with its last nodes */

#pragma omp critical(split)
    {
        meter_merge(&split->owner->meter, &s.meter);
        if (is_valid && root) root_offer(root, index, score);
        if (is_valid && score > split->best) {
            split->best = score;
            split->best_move = move;
        }
        if (split->best >= split->beta) signal_raise(&split->cut);
    }
}

static void spawn_brothers(Split *split, int count) {
    for (int i = 0; i < count; i++) {
#pragma omp task
        search_brother(split);
    }
}

static void search_brothers(Search *s, Split *split, int count) {
    split->parent = *s;
    split->owner = s;
    split->cut.above = s->meter.signal;
    if (s->meter.signal) {
        spawn_brothers(split, count);
#pragma omp taskwait
    } else {
        /* Waiting for a group, a thread may help with its tasks' tasks, unless they have groups. */
#pragma omp taskgroup
        spawn_brothers(split, count);
    }
    meter_poll(&s->meter); /* a brother that was stopped from above leaves this node unfinished */
}

static Score ybwc(Search *s, const State *state, int depth, Score alpha, Score beta) {
    if (!is_worth_sharing(s, depth)) return pvs(s, state, depth, alpha, beta);
    const Probe probe = probe_table(s, state, depth, alpha, beta);
    if (probe.is_settled) return probe.value;
    MoveQueue queue;
    queue_fill(&queue, s, state, depth, probe.move);

    Split split = {.state = state, .depth = depth, .queue = &queue, .alpha = alpha, .beta = beta};
    split.best_move = queue_take(&queue);
    split.best = search_child(s, ybwc, state, split.best_move, depth, alpha, beta);
    if (split.best < beta && !search_is_stopped(s)) search_brothers(s, &split, queue.count - 1);
    if (split.best >= beta) {
        queue_rewind_to(&queue, split.best_move);
        queue_note_cut(&queue, s, state, depth);
    }
    return probe_store(s, &probe, split.best, split.best_move);
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    if (!is_worth_sharing(s, root->depth)) {
        pvs_root(s, root);
        return;
    }
#pragma omp parallel num_threads(search_threads(s))
    if (omp_get_thread_num() == 0) {
        root_offer(root, root->order[0], aspire(s, ybwc, root));
        Split split = {.root = root,
                       .next = 1,
                       .state = root->state,
                       .depth = root->depth,
                       .beta = SCORE_INFINITE};
        if (!search_is_stopped(s)) search_brothers(s, &split, root->count - 1);
    }
}

SearchResult ybwc_search(const SearchRequest *request) {
    return search_with_table(request, search_root);
}

static const char *serial_equal(const int64_t *options UNUSED) { return "pvs"; }

static const Option OPTIONS[] = {TABLE_OPTIONS(16), THREADS_OPTION(OPTION_CORES), {0}};

const Engine ENGINE = {
    .name = "ybwc",
    .summary = "`pvs` on many threads, which share a node's moves after its first",
    .options = OPTIONS,
    .rank = 8,
    .is_exact = true,
    .search = ybwc_search,
    .serial_equal = serial_equal,
    WORKSPACE_FUNCTIONS,
};
