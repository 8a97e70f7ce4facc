/* `pvs` that spends its nodes unevenly, as every strong program does. It no longer finds minimax's
 * value, but a win or a loss that it reports is real: nothing is pruned where that could fake one.
 *
 * - Null move: a mover who is ahead after passing would be after moving (Donninger, 1993).
 * - Reductions: a late move is searched less deeply, and again if it surprises.
 * - Futility: near the horizon, quiet moves cannot make up a large gap (Heinz, 1998). */
#include "engines/support/scout.h"
#include "engines/support/workspace.h"

enum { NULL_MOVE = OPTION_HASH + 1, REDUCTIONS, FUTILITY, DEEPER_ENTRIES };
static const Option OPTIONS[] = {
    TABLE_OPTIONS(16),

    [NULL_MOVE] = {"null_move", 1, 0, 1, "cut if passing would do, where the game allows", NULL},
    [REDUCTIONS] = {"reductions", 1, 0, 1, "search late moves less deeply", NULL},
    [FUTILITY] = {"futility", 1, 0, 1, "skip what cannot make up a gap near the horizon", NULL},
    [DEEPER_ENTRIES] = {"deeper_entries", 1, 0, 1,
                        "take the table's values from deeper searches too", NULL},
    {0},
};

enum { DEEPEST_FUTILITY = 3, FULL_MOVES = 2 };

static Score selective(Search *s, const State *state, int depth, Score alpha, Score beta);

static bool uses(const Search *s, int option) { return s->request->options[option]; }

/* The one place where it is inlined. */
NEVER_INLINE Score try_move(Search *s, const State *state, Move move, int depth, Score alpha,
                            Score beta) {
    return search_child(s, selective, state, move, depth, alpha, beta);
}

static bool passing_would_do(Search *s, const State *state, int depth, Score beta) {
    State passed;
    if (!uses(s, NULL_MOVE) || depth < 2 || !game_pass(search_rules(s), state, &passed))
        return false;
    return search_state(s, selective, state, &passed, MOVE_NONE, depth - 2 - depth / 4, beta - 1,
                        beta) >= beta;
}

static Score try_late_move(Search *s, const State *state, Move move, int depth, int reduction,
                           Score alpha, Score beta) {
    Score score = try_move(s, state, move, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction)
        s->meter.counters.researches++, score = try_move(s, state, move, depth, alpha, alpha + 1);
    if (score > alpha && score < beta)
        s->meter.counters.researches++, score = try_move(s, state, move, depth, alpha, beta);
    return score;
}

static Score selective(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Rules *rules = search_rules(s);
    const Probe probe = probe_table_within(
        s, state, depth, uses(s, DEEPER_ENTRIES) ? MAX_DEPTH : depth, alpha, beta);
    if (probe.is_settled) return probe.value;

    const bool is_calm = !game_is_forced(rules, state);
    const bool may_guess =
        is_calm && alpha + 1 == beta && !score_is_decided(alpha) && !score_is_decided(beta);
    const Score standing = may_guess ? search_evaluate(s, state) : 0;
    const Score margin = GAME_CLEAR_LEAD / 2 * depth;
    const bool is_near = may_guess && uses(s, FUTILITY) && depth <= DEEPEST_FUTILITY;
    s->meter.counters.evaluations += may_guess;
    if (is_near && standing - margin >= beta) return beta;
    if (may_guess && standing >= beta && passing_would_do(s, state, depth, beta))
        return probe_store(s, &probe, beta, probe.move);

    MoveQueue queue;
    Move best_move = queue_take_first(&queue, s, state, depth, probe.move);
    Score best = try_move(s, state, best_move, depth, alpha, beta);
    if (best < beta) queue_order_rest(&queue, s, state, depth);
    for (Move move; best < beta && queue_next(&queue, &move);) {
        const bool is_quiet = is_calm && best > -SCORE_DECIDED && game_is_quiet(rules, state, move);
        if (is_quiet && is_near && standing + margin <= alpha) {
            best = score_max(best, standing + margin);
            continue;
        }
        const bool is_late =
            is_quiet && uses(s, REDUCTIONS) && depth > 2 && queue.tried > FULL_MOVES;
        const int reduction =
            is_late ? score_min(1 + (queue.tried > 6) + depth * queue.tried / 96, depth - 2) : 0;
        const Score score =
            try_late_move(s, state, move, depth, reduction, score_max(alpha, best), beta);
        if (score > best) best = score, best_move = move;
    }
    if (best >= beta) queue_note_cut(&queue, s, state, depth);
    return probe_store(s, &probe, best, best_move);
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    root_offer(root, root->order[0], aspire(s, selective, root));
    for (int i = 1; i < root->count && !search_is_stopped(s); i++) {
        const Score score = try_late_move(s, root->state, root->moves[root->order[i]], root->depth,
                                          0, root->value, SCORE_INFINITE);
        if (score > root->value) root->best = root->order[i], root->value = score;
    }
}

static SearchResult search(const SearchRequest *request) {
    SearchResult result = search_with_table(request, search_root);
    result.proves_only_outcome = true; /* a quicker or a larger win may have been pruned */
    if (GAME_SCORING != SCORING_RAW && score_is_decided(result.value))
        result.value = score_sign(result.value) * SCORE_WIN;
    return result;
}

const Engine ENGINE = {
    .name = "selective",
    .summary = "`pvs` with null moves, late move reductions and futility pruning",
    .options = OPTIONS,
    .rank = 15,
    .is_selective = true,
    .search = search,
    WORKSPACE_FUNCTIONS,
};
