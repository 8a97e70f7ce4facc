/* An engine as anyone might write it: it takes two plies off the depth for each move, or searches
 * the opponent's first reply one ply deeper. The tests also build it with a promise to be exact. */
#include "engines/support/deepen.h"

enum { OPTION_EXTEND };
static const Option OPTIONS[] = {
    [OPTION_EXTEND] = {"extend", 0, 0, 1, "extend the first reply, and reduce nothing"}, {0}};

static int changed_depth(const Search *s, int depth) {
    if (!s->request->options[OPTION_EXTEND]) return depth - 1;
    return s->ply == 1 ? depth + 1 : depth;
}

static Score hurry(Search *s, const State *state, int depth, Score alpha, Score beta) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    const int changed = changed_depth(s, depth);
    Score best = -SCORE_INFINITE;
    for (Move move; best < beta && moves_next(&moves, &move);)
        best = score_max(
            best, search_child(s, hurry, state, move, changed, score_max(alpha, best), beta));
    return best;
}

static void search_root(Search *s, Root *root) { root_search(s, root, hurry); }

static SearchResult search(const SearchRequest *request) {
    return search_within_limits(request, NULL, NULL, search_root);
}

const Engine ENGINE = {.name = "reducing",
                       .summary = "Looks less deep than it is told, or deeper",
                       .options = OPTIONS,
                       .is_selective = true,
                       .search = search};
