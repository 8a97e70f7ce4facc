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

/* search_child is large, so all its callers share this one copy. */
NEVER_INLINE Score try_move(Search *s, const State *state, Move move, int depth, Score alpha,
                            Score beta) {
    return search_child(s, selective, state, move, depth, alpha, beta);
}

/* True if a reduced search reaches beta even after the mover passes. */
static bool null_move_cuts(Search *s, const State *state, int depth, Score beta) {
    if (!uses(s, NULL_MOVE) || depth < 2) return false;
    State passed;
    if (!game_pass(search_rules(s), state, &passed)) return false;
    const int reduced = depth - 2 - depth / 4;
    return search_state(s, selective, state, &passed, MOVE_NONE, reduced, beta - 1, beta) >= beta;
}

/* The plies to take off a quiet move, which is the node's move number `tried`, from 1. */
ALWAYS_INLINE int late_move_reduction(const Search *s, int depth, int tried) {
    if (!uses(s, REDUCTIONS) || depth <= 2 || tried <= FULL_MOVES) return 0;
    return score_min(1 + (tried > 6) + depth * tried / 96, depth - 2);
}

/* Reduced and with a null window; then, while the move beats alpha, at the full depth, and with the
 * full window. */
static Score try_late_move(Search *s, const State *state, Move move, int depth, int reduction,
                           Score alpha, Score beta) {
    Score score = try_move(s, state, move, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction) {
        s->meter.counters.researches++;
        score = try_move(s, state, move, depth, alpha, alpha + 1);
    }
    if (score > alpha && score < beta) {
        s->meter.counters.researches++;
        score = try_move(s, state, move, depth, alpha, beta);
    }
    return score;
}

static Score selective(Search *s, const State *state, int depth, Score alpha, Score beta) {
    const Rules *rules = search_rules(s);

    /* 1. Probe the table. */
    const int deepest_entry = uses(s, DEEPER_ENTRIES) ? MAX_DEPTH : depth;
    const Probe probe = probe_table_within(s, state, depth, deepest_entry, alpha, beta);
    if (probe.is_settled) return probe.value;

    /* 2. Evaluate, if the node may be pruned: under no threat, in a null window short of a win. */
    const bool is_forced = game_is_forced(rules, state);
    const bool may_prune =
        !is_forced && alpha + 1 == beta && !score_is_decided(alpha) && !score_is_decided(beta);
    const Score evaluation = may_prune ? search_evaluate(s, state) : 0;
    const Score margin = game_clear_lead(&s->evaluation) / 2 * depth;
    const bool tests_futility = may_prune && uses(s, FUTILITY) && depth <= DEEPEST_FUTILITY;
    s->meter.counters.evaluations += may_prune;

    /* 3. Reverse futility pruning, and the null move. */
    if (tests_futility && evaluation - margin >= beta) return beta;
    if (may_prune && evaluation >= beta && null_move_cuts(s, state, depth, beta))
        return probe_store(s, &probe, beta, probe.move);

    /* 4. Search the first move in full. Later ones that are quiet may be skipped or reduced. */
    MoveQueue queue;
    Move best_move = queue_take_first(&queue, s, state, depth, probe.move);
    Score best = try_move(s, state, best_move, depth, alpha, beta);
    if (best < beta) queue_order_rest(&queue, s, state, depth);
    for (Move move; best < beta && queue_next(&queue, &move);) {
        const bool is_quiet =
            !is_forced && best > -SCORE_DECIDED && game_is_quiet(rules, state, move);
        if (is_quiet && tests_futility && evaluation + margin <= alpha) {
            best = score_max(best, evaluation + margin);
            continue;
        }
        const int reduction = is_quiet ? late_move_reduction(s, depth, queue.tried) : 0;
        const Score score =
            try_late_move(s, state, move, depth, reduction, score_max(alpha, best), beta);
        if (score > best) {
            best = score;
            best_move = move;
        }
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
        if (score > root->value) {
            root->best = root->order[i];
            root->value = score;
        }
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
