/* Monte Carlo tree search with rapid action value estimation (Gelly and Silver, 2007). It uses no
 * evaluation.
 *
 * A move that did well when played later in a playout is likely to do well now. Each child keeps
 * that mean too (AMAF: all moves as first), which counts for less as its own visits grow. */
#include "engines/support/monte_carlo.h"

enum { EQUIVALENCE = TREE_OPTION_COUNT, EXPLORATION, PRIOR, DECISIVE, KNOWLEDGE };
static const Option OPTIONS[] = {
    TREE_OPTIONS,
    [EQUIVALENCE] = {"equivalence", 2000, 0, 1000000,
                     "the visits that all-moves-as-first results are worth at most", NULL},
    [EXPLORATION] =
        DECIMAL_OPTION("exploration", 0.03, 0, 100, "the weight of the urge to try other moves"),
    [PRIOR] = {"prior", 1, 0, 1, "start each move's estimate from the game's hint", NULL},
    [DECISIVE] = {"decisive", 1, 0, 1, "playouts take a win, and avoid a loss", NULL},
    [KNOWLEDGE] = {"knowledge", 1, 0, 1, "the game chooses the playouts' moves, if it can", NULL},
    THREADS_OPTION(1),
    {0},
};

/* Silver's schedule: the child's own mean and its AMAF value are weighed by their visits, but AMAF
 * visits are worth no more than `equivalence` real ones. */
static float rave_score(const SearchTree *tree, const Node *child, float parent_mean UNUSED,
                        float sqrt_visits) {
    const float equivalence = tree_number(tree, EQUIVALENCE);
    const float visits = (float)child->visits;
    const float amaf_weight = child->amaf_visits * equivalence / (child->amaf_visits + equivalence);
    if (visits + amaf_weight == 0) return INFINITY;
    const float value =
        (visits * child->mean + amaf_weight * child->amaf_value) / (visits + amaf_weight);
    return value + tree_number(tree, EXPLORATION) * sqrtf(sqrt_visits / (visits + 1));
}

/* The game's hint, squeezed to between 0 and 1, counts as some AMAF visits. */
static void set_priors(SearchTree *tree, const State *state, Node *children, int count) {
    enum { PRIOR_VISITS = 30 };
    const Rules *rules = search_rules(&tree->search);
    for (Node *child = children; child < children + count; child++) {
        const float hint =
            tree_option(tree, PRIOR) ? (float)game_hint(rules, state, child->move, 2) : 0;
        child->amaf_value = 0.5F + 0.5F * hint / (fabsf(hint) + HINT_SURE / 2.0F);
        child->amaf_visits = PRIOR_VISITS;
    }
}

/* A move that wins at once, or MOVE_NONE. */
static Move winning_move(const Rules *rules, const State *state) {
    MoveList moves;
    game_moves(rules, state, &moves);
    for (Move move; moves_next(&moves, &move);) {
        State next;
        game_play(rules, state, move, &next);
        if (!game_over(rules, &next)) continue;
        const Score result = game_result(rules, &next, 1);
        if (game_turn_passed(state, &next) ? result < 0 : result > 0) return move;
    }
    return MOVE_NONE;
}

/* Plays a random move, and takes it back a few times if the reply would win (Teytaud and Teytaud,
 * 2010). Gives the next mover's win, if one is left. */
static Move play_decisively(SearchTree *tree) {
    enum { MOST_TRIES = 8 };
    const Rules *rules = search_rules(&tree->search);
    const State *state = &tree->line[tree->plies];
    Move moves[GAME_MAX_MOVES];
    int count = game_list_moves(rules, state, moves);
    for (int tries = 1;; tries++) {
        const int index = random_below(&tree->random, count);
        tree_play(tree, moves[index]);
        const State *next = state + 1;
        const Move win = game_over(rules, next) ? MOVE_NONE : winning_move(rules, next);
        const bool loses = win != MOVE_NONE && game_turn_passed(state, next);
        if (!loses || count == 1 || tries == MOST_TRIES) return win;
        moves[index] = moves[--count];
        tree->plies--;
    }
}

/* Plays the game out. One that runs too long is a draw. */
static float simulate(SearchTree *tree) {
    const Rules *rules = search_rules(&tree->search);
    const bool game_chooses = PLAYOUTS_ARE_KNOWN && tree_option(tree, KNOWLEDGE);
    const Scoring scoring = GAME_SCORING;
    const bool is_decisive = scoring == SCORING_WINS && !game_chooses &&
                             !game_scores_chances(rules) && tree_option(tree, DECISIVE);
    Move win = is_decisive ? winning_move(rules, &tree->line[tree->plies]) : MOVE_NONE;
    Score score = 0;
    while (tree->plies < LONGEST_LINE && !line_has_ended(tree, &score)) {
        const State *state = &tree->line[tree->plies];
        if (game_awaits_roll(state))
            tree_play(tree, tree_roll(tree));
        else if (is_decisive && win == MOVE_NONE)
            win = play_decisively(tree);
        else if (game_chooses)
            tree_play(tree, game_playout_move(rules, state, &tree->random));
        else
            tree_play(tree, is_decisive ? win : game_random_move(rules, state, &tree->random));
    }
    return for_mover(&tree->line[tree->plies], result_of(score));
}

static void add_amaf_result(Node *node, float result) {
    const float visits = shared_read_float(&node->amaf_visits) + 1;
    const float value = shared_read_float(&node->amaf_value);
    shared_write_float(&node->amaf_visits, visits);
    shared_write_float(&node->amaf_value, value + (result - value) / visits);
}

/* At each node of the path, credits the result to every move that its mover was the first to play
 * from there on. Going back along the line leaves each move's first player in the table. */
static void update_amaf(SearchTree *tree, float result) {
    enum { SLOTS = GAME_MOVE_SLOTS };
    uint8_t first_players[SLOTS] = {0}; /* 1 + the mover, or 0 for a move that was not played */
    for (int ply = tree->plies - 1; ply >= 0; ply--) {
        if (game_awaits_roll(&tree->line[ply])) continue;
        const uint8_t player = (uint8_t)(1 + game_mover(&tree->line[ply]));
        first_players[tree->moves[ply] % SLOTS] = player;
        if (ply >= tree->in_tree) continue;

        /* They are listed first, since a branch would go either way. */
        Node *played[GAME_MAX_MOVES];
        int count = 0;
        Node *child = children_of(tree, tree->path[ply]);
        for (const Node *end = child + tree->path[ply]->child_count; child < end; child++) {
            played[count] = child;
            count += first_players[child->move % SLOTS] == player;
        }
        const float own_result = for_mover(&tree->line[ply], result);
        for (int i = 0; i < count; i++)
            add_amaf_result(played[i], own_result); // NOLINT(clang-analyzer-core.CallAndMessage)
    }
}

static SearchResult search(const SearchRequest *request) {
    static const Policy POLICY = {.score_child = rave_score,
                                  .visits_to_expand = 1 + GAME_MAX_MOVES / 50,
                                  .set_priors = set_priors,
                                  .simulate = simulate,
                                  .update = update_amaf};
    return tree_search(request, &POLICY);
}

const Engine ENGINE = {
    .name = "rave",
    .summary = "Monte Carlo search that learns from every move of a playout, and proves outcomes",
    .options = OPTIONS,
    .rank = 13,
    .only_plays = true,
    .is_selective = true,
    .search = search,
    .serial_equal = equals_itself,
    TREE_FUNCTIONS,
};
