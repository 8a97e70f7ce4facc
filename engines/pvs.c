/* Principal variation search: `tt`, trusting that the first move is the best.
 *
 * Each later move gets a null window, which only proves it no better, and a second search if that
 * fails. At the root the first move gets an aspiration window around the expected value. */
#include "engines/support/scout.h"
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

Score pvs(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Probe probe = probe_table(s, state, depth, alpha, beta);
    if (probe.is_settled) return probe.value;

    MoveQueue queue;
    Move best_move = queue_take_first(&queue, s, state, depth, probe.move);
    Score best = search_child(s, pvs, state, best_move, depth, alpha, beta);
    if (best < beta) queue_order_rest(&queue, s, state, depth);
    for (Move move; best < beta && queue_next(&queue, &move);) {
        const Score score = scout_child(s, pvs, state, move, depth, score_max(alpha, best), beta);
        if (score > best) {
            best = score;
            best_move = move;
        }
    }
    if (best >= beta) queue_note_cut(&queue, s, state, depth);
    return probe_store(s, &probe, best, best_move);
}

void pvs_root(Search *s, Root *root) {
    root_offer(root, root->order[0], aspire(s, pvs, root));
    for (int i = 1; i < root->count && !search_is_stopped(s); i++) {
        const int index = root->order[i];
        root_offer(root, index,
                   scout_child(s, pvs, root->state, root->moves[index], root->depth,
                               root_alpha(root, index), SCORE_INFINITE));
    }
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    pvs_root(s, root);
}

SearchResult pvs_search(const SearchRequest *request) {
    return search_with_table(request, search_root);
}

static const Option OPTIONS[] = {TABLE_OPTIONS(16), {0}};

const Engine ENGINE = {
    .name = "pvs",
    .summary = "`tt` with null windows after the first move, and aspiration windows",
    .options = OPTIONS,
    .rank = 6,
    .is_exact = true,
    .search = pvs_search,
    WORKSPACE_FUNCTIONS,
};
