/* Ordered alpha-beta with a transposition table and iterative deepening.
 *
 * The table answers for a position that another order of moves has already reached, and remembers
 * the best move from the last iteration. */
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

static Score tt(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Probe probe = probe_table(s, state, depth, alpha, beta);
    if (probe.is_settled) return probe.value;

    MoveQueue queue;
    Move best_move = queue_take_first(&queue, s, state, depth, probe.move);
    Score best = search_child(s, tt, state, best_move, depth, alpha, beta);
    if (best < beta) queue_order_rest(&queue, s, state, depth);
    for (Move move; best < beta && queue_next(&queue, &move);) {
        const Score score = search_child(s, tt, state, move, depth, score_max(alpha, best), beta);
        if (score > best) {
            best = score;
            best_move = move;
        }
    }
    if (best >= beta) queue_note_cut(&queue, s, state, depth);
    return probe_store(s, &probe, best, best_move);
}

Score tt_move(Search *s, const State *state, Move move, int depth, Score alpha, Score beta) {
    return search_child(s, tt, state, move, depth, alpha, beta);
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    root_search(s, root, tt);
}

static SearchResult search(const SearchRequest *request) {
    return search_with_table(request, search_root);
}

static const Option OPTIONS[] = {TABLE_OPTIONS(16), {0}};

const Engine ENGINE = {
    .name = "tt",
    .summary = "`ordered` with a transposition table and deepening",
    .options = OPTIONS,
    .rank = 5,
    .is_exact = true,
    .search = search,
    WORKSPACE_FUNCTIONS,
};
