/* Monte Carlo tree search as AlphaZero has it (PUCT; Rosin, 2011), with the game's own knowledge in
 * place of a network: its hint gives the priors, and its evaluation, or a shallow search, values a
 * leaf. */
#include "engines/support/monte_carlo.h"

enum { EXPLORATION = TREE_OPTION_COUNT, PRIOR, LOOKAHEAD };
static const Option OPTIONS[] = {
    TREE_OPTIONS,
    [EXPLORATION] =
        DECIMAL_OPTION("exploration", 0.6, 0, 100, "the weight of the priors against the results"),
    [PRIOR] = {"prior", 1, 0, 1, "take priors from the game's hint; else all are equal", NULL},
    [LOOKAHEAD] = {"lookahead", 0, 0, 8, "plies of alpha-beta at a leaf", NULL},
    {"quiesce", 1, 0, 1, "play out captures at a leaf, in games that have them", NULL},
    EVAL_OPTION,
    {0},
};

/* A softmax, with straight lines between the powers of 2. */
static void greet(SearchTree *tree, const State *state, Node *children, int count) {
    enum { DOUBLING = HINT_SURE / 2, MOST_DOUBLINGS = 6 };
    int hints[GAME_MAX_MOVES], highest = INT32_MIN;
    for (int i = 0; i < count; i++) {
        hints[i] = tree_option(tree, PRIOR)
                       ? game_hint(search_rules(&tree->search), state, children[i].move, 2)
                       : 0;
        highest = score_max(highest, hints[i]);
    }
    float sum = 0;
    for (int i = 0; i < count; i++) {
        const int gap =
            score_min(score_clamp((int64_t)highest - hints[i]), MOST_DOUBLINGS * DOUBLING);
        // NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult): the gap is bounded
        sum += children[i].guess =
            (float)(2 * DOUBLING - gap % DOUBLING) / (float)(1 << gap / DOUBLING);
        // NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult)
    }
    for (int i = 0; i < count; i++)
        children[i].guess /= sum;
}

/* A move that has not been tried counts as a little worse than its parent has done. */
static float urgency(const SearchTree *tree, const Node *child, float parents_mean, float spread) {
    static const float DOUBT = 0.08F;
    const float exploration = (float)tree_option(tree, EXPLORATION) / OPTION_UNIT;
    return (child->visits ? child->mean : parents_mean - DOUBT) +
           exploration * child->guess * spread / (float)(child->visits + 1);
}

static Score look_ahead(Search *s, const State *state, int depth, Score alpha, Score beta) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    Score best = -SCORE_INFINITE;
    for (Move move; best < beta && moves_next(&moves, &move);)
        best = score_max(
            best, search_child(s, look_ahead, state, move, depth, score_max(alpha, best), beta));
    return best;
}

/* A clear lead counts as three points in four. */
static float value_leaf(SearchTree *tree) {
    Search *s = &tree->search;
    const State *state = &tree->line[tree->plies];
    const int depth = (int)tree_option(tree, LOOKAHEAD);
    Score score = 0;
    if (!enter_node(s, state, 0, depth, -SCORE_INFINITE, SCORE_INFINITE, &score))
        score = look_ahead(s, state, depth, -SCORE_INFINITE, SCORE_INFINITE);
    s->meter.counters.leaves--; /* the playout counts it */
    if (search_is_stopped(s)) return 0;
    if (GAME_SCORING == SCORING_RAW || !score_is_decided(score))
        return for_mover(state,
                         0.5F + 0.5F * (float)score / (fabsf((float)score) + GAME_CLEAR_LEAD));
    const Scoring scoring = GAME_SCORING;
    tree_prove(tree, tree->plies, score,
               scoring == SCORING_WINS && !WINS_ARE_FLAT ? score_plies(score) : depth);
    return for_mover(state, result_of(score));
}

static SearchResult search(const SearchRequest *request) {
    static const Policy POLICY = {1, greet, urgency, value_leaf, NULL};
    return tree_search(request, &POLICY);
}

const Engine ENGINE = {
    .name = "puct",
    .summary =
        "Monte Carlo search with priors from the hint, and the evaluation in place of playouts",
    .options = OPTIONS,
    .rank = 14,
    .only_plays = true,
    .is_selective = true,
    .search = search,
    TREE_FUNCTIONS,
};
