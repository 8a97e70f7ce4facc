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
    {"quiesce", 1, 0, 1, "play out captures at a leaf, in games that have them", NULL,
     OPTION_IS_QUIESCENCE},
    EVAL_OPTION,
    THREADS_OPTION(1),
    {0},
};

/* A move that has not been tried counts as a little worse than its parent has done. */
static float puct_score(const SearchTree *tree, const Node *child, float parent_mean,
                        float sqrt_visits) {
    static const float FIRST_PLAY_REDUCTION = 0.08F;
    const float exploration = tree_number(tree, EXPLORATION);
    const float value = child->visits ? child->mean : parent_mean - FIRST_PLAY_REDUCTION;
    return value + exploration * child->prior * sqrt_visits / (float)(child->visits + 1);
}

/* A softmax of the hints. A move's weight halves with each HALVING by which its hint is below the
 * highest, along straight lines between the powers of 2. */
static void set_priors(SearchTree *tree, const State *state, Node *children, int count) {
    enum { HALVING = HINT_SURE / 2, MOST_HALVINGS = 6 };
    const Rules *rules = search_rules(&tree->search);
    int hints[GAME_MAX_MOVES];
    int highest = INT32_MIN;
    for (int i = 0; i < count; i++) {
        hints[i] = tree_option(tree, PRIOR) ? game_hint(rules, state, children[i].move, 2) : 0;
        highest = score_max(highest, hints[i]);
    }
    float sum = 0;
    for (int i = 0; i < count; i++) {
        const int gap =
            score_min(score_clamp((int64_t)highest - hints[i]), MOST_HALVINGS * HALVING);
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): the gap is bounded
        children[i].prior = (float)(2 * HALVING - gap % HALVING) / (float)(1 << gap / HALVING);
        sum += children[i].prior;
    }
    for (int i = 0; i < count; i++)
        children[i].prior /= sum;
}

/* Plain alpha-beta. */
static Score look_ahead(Search *s, const State *state, int depth, Score alpha, Score beta) {
    MoveList moves;
    game_moves(search_rules(s), state, &moves);
    Score best = -SCORE_INFINITE;
    for (Move move; best < beta && moves_next(&moves, &move);)
        best = score_max(
            best, search_child(s, look_ahead, state, move, depth, score_max(alpha, best), beta));
    return best;
}

/* In place of a simulation. A clear lead counts as three points in four. */
static float evaluate_leaf(SearchTree *tree) {
    Search *s = &tree->search;
    const State *state = &tree->line[tree->plies];
    const int depth = (int)tree_option(tree, LOOKAHEAD);
    Score score = 0;
    if (!enter_node(s, state, 0, depth, -SCORE_INFINITE, SCORE_INFINITE, &score))
        score = search_node(s, look_ahead, state, depth, -SCORE_INFINITE, SCORE_INFINITE);
    s->meter.counters.leaves--; /* the playout counts it */
    if (search_is_stopped(s)) return 0;

    const Scoring scoring = GAME_SCORING;
    if (scoring == SCORING_RAW || !score_is_decided(score)) {
        const float lead = (float)game_clear_lead(&s->evaluation);
        const float result = game_scores_chances(search_rules(s))
                                 ? (float)chance_share(score)
                                 : 0.5F + 0.5F * (float)score / (fabsf((float)score) + lead);
        return for_mover(state, result);
    }
    const bool has_distance = scoring == SCORING_WINS && !WINS_ARE_FLAT;
    tree_prove(tree, tree->plies, score, has_distance ? score_plies(score) : depth);
    return for_mover(state, result_of(score));
}

static SearchResult search(const SearchRequest *request) {
    static const Policy POLICY = {.score_child = puct_score,
                                  .visits_to_expand = 1,
                                  .set_priors = set_priors,
                                  .simulate = evaluate_leaf};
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
    .serial_equal = equals_itself,
    TREE_FUNCTIONS,
};
