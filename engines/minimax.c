/* Minimax: a position is worth the best of its moves, for whoever is to move.
 *
 * Scores are always the mover's, so MAX's and MIN's turns are the same code (negamax). */
#include "engines/support/deepen.h"
#include "engines/support/searches.h"

static inline Score minimax(Search *s, const State *state, int depth) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);

    Score best = -SCORE_INFINITE;
    for (Move move; moves_next(&moves, &move);)
        best = score_max(best, visit_child(s, minimax, state, move, depth));
    return best;
}

Score minimax_move(Search *s, const State *state, Move move, int depth) {
    return visit_child(s, minimax, state, move, depth);
}

static void search_root(Search *s, Root *root) {
    for (int i = 0; i < root->count; i++)
        root_offer(root, i, minimax_move(s, root->state, root->moves[i], root->depth));
}

static SearchResult search(const SearchRequest *request) {
    return search_within_limits(request, NULL, NULL, search_root);
}

static const Option OPTIONS[] = {EVAL_OPTION, {0}};

const Engine ENGINE = {
    .name = "minimax",
    .summary = "Visits every position down to the depth",
    .options = OPTIONS,
    .rank = 1,
    .is_classic = true,
    .is_exact = true,
    .is_traceable = true,
    .search = search,
};
