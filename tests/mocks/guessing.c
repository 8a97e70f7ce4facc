/* Minimax that scores its own leaves, and forgets in several ways to count them as evaluations. */
#include "engines/support/deepen.h"

typedef enum {
    HIDES_LEAVES,
    HIDES_ZEROS,   /* and scores them all 0, as if drawn */
    HIDES_ALL,     /* the root's children too */
    HIDES_NONZERO, /* only beyond two plies, and scores them 2 */
    HIDES_LATE,    /* only beyond two plies, and scores them 0 */
    HIDES_NONE,
} Habit;

static const Option OPTIONS[] = {
    {"hides", 0, 0, HIDES_NONE, "which guesses are not counted",
     (const char *const[]){"leaves", "zeros", "all", "nonzero", "late", "none"}},
    {0},
};

static Score guess(Search *s, const State *state) {
    const Habit habit = (Habit)s->request->options[0];
    const bool is_late_habit = habit == HIDES_NONZERO || habit == HIDES_LATE;
    if (habit == HIDES_NONE || (is_late_habit && s->horizon <= 2))
        s->meter.counters.evaluations++;
    else if (habit == HIDES_NONZERO)
        return 2;
    else if (habit == HIDES_ZEROS || habit == HIDES_LATE)
        return 0;
    return search_evaluate(s, state);
}

static Score score_leaf(Search *s, const State *state, Move move) {
    State child;
    game_play(search_rules(s), state, move, &child);
    s->meter.counters.leaves++;
    Score score;
    if (!game_finished(search_rules(s), &child, s->horizon, &score)) score = guess(s, &child);
    return game_turn_passed(state, &child) ? -score : score;
}

static Score guessing(Search *s, const State *state, int depth, Score alpha, Score beta) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    Score best = -SCORE_INFINITE;
    for (Move move; moves_next(&moves, &move);)
        best = score_max(best, depth == 1
                                   ? score_leaf(s, state, move)
                                   : search_child(s, guessing, state, move, depth, alpha, beta));
    return best;
}

static void search_root(Search *s, Root *root) {
    if (root->depth > 1 || s->request->options[0] != HIDES_ALL) {
        root_search(s, root, guessing);
        return;
    }
    for (int i = 0; i < root->count; i++)
        root_offer(root, i, score_leaf(s, root->state, root->moves[i]));
}

static SearchResult search(const SearchRequest *request) {
    return search_within_limits(request, NULL, NULL, search_root);
}

const Engine ENGINE = {
    .name = "guessing", .summary = "Scores its own leaves", .options = OPTIONS, .search = search};
