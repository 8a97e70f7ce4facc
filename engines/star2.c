/* Star2: `ordered` that probes a chance node before it searches it (Ballard, 1983).
 *
 * Star1 must assume the worst of the rolls that it has not seen, and so cuts late. But after a roll
 * a player chooses, and any one move is a lower bound on that choice. One move for each roll often
 * shows that the node is too good to be allowed. Without dice this is `ordered`. */
#define ENGINE_SEARCHES_ROLLS
#include "engines/support/deepen.h"
#include "engines/support/ordering.h"

static Score star2(Search *s, const State *state, int depth, Score alpha, Score beta);

/* Alpha-beta, over all moves but one that a probe has searched. */
ALWAYS_INLINE Score choose(Search *s, const State *state, int depth, Score alpha, Score beta,
                           Move probed) {
    MoveQueue queue;
    queue_open(&queue, s, state, depth);

    Score best = -SCORE_INFINITE;
    for (Move move; queue_next(&queue, &move);) {
        if (move == probed) continue;
        best = score_max(best, search_child(s, star2, state, move, depth, alpha, beta));
        if (best >= beta) {
            queue_note_cut(&queue, s, state, depth);
            break;
        }
        alpha = score_max(alpha, best);
    }
    return best;
}

/* Raises a roll's lower bound by its likeliest move, and gives that move. MOVE_NONE where the tree
 * is not regular, so that no choice of the same player follows the roll. */
static Move probe(Search *s, Expectation *e, Roll *roll, const State *state, int depth) {
    State rolled;
    game_play(search_rules(s), state, roll->move, &rolled);
    Score score;
    if (game_awaits_roll(&rolled) || game_side_changed(state, &rolled) ||
        game_finished(search_rules(s), &rolled, s->ply, &score))
        return MOVE_NONE;
    s->meter.counters.interior++;

    MoveQueue queue;
    queue_open(&queue, s, &rolled, depth);
    const Move move = queue_take(&queue);
    const Score beta = expectation_window(e, roll, 0).high;
    expectation_raise(e, roll, search_child(s, star2, &rolled, move, depth, roll->low, beta));
    return move;
}

/* The rest of a roll's search, after its probe. */
static Score search_rest(Search *s, const State *state, Move roll, Move probed, int depth,
                         Bounds window) {
    if (probed == MOVE_NONE) return search_roll(s, star2, state, roll, depth, window);
    State rolled;
    game_play(search_rules(s), state, roll, &rolled);
    return choose(s, &rolled, depth, window.low, window.high, probed);
}

NEVER_INLINE Score chance_node(Search *s, const State *state, int depth, Score alpha, Score beta) {
    Expectation e;
    expectation_open(&e, search_rules(s), state, alpha, beta);

    /* 1. Probe every roll, unless beta is out of reach. */
    Move probed[GAME_MAX_ROLLS];
    const bool may_cut = e.beta < e.high;
    for (int i = 0; i < e.count; i++) {
        if (expectation_is_cut(&e)) return expectation_value(&e);
        probed[i] = may_cut ? probe(s, &e, &e.rolls[i], state, depth) : MOVE_NONE;
    }

    /* 2. Search as Star1 does, with the probes' bounds in place of the worst case. */
    for (int i = 0; i < e.count && !expectation_is_cut(&e); i++) {
        Roll *roll = &e.rolls[i];
        if (probed[i] != MOVE_NONE && roll->low == roll->high) continue;
        const Bounds window = expectation_window(&e, roll, 0);
        expectation_settle(&e, roll, search_rest(s, state, roll->move, probed[i], depth, window));
    }
    return expectation_value(&e);
}

static Score star2(Search *s, const State *state, int depth, Score alpha, Score beta) {
    if (game_awaits_roll(state)) return chance_node(s, state, depth, alpha, beta);
    return choose(s, state, depth, alpha, beta, MOVE_NONE);
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    root_search(s, root, star2);
}

static SearchResult search(const SearchRequest *request) {
    Ordering ordering;
    ordering_clear(&ordering, request->options);
    return search_within_limits(request, &ordering, NULL, search_root);
}

static const Option OPTIONS[] = {ORDERING_OPTIONS, {0}};

const Engine ENGINE = {
    .name = "star2",
    .summary = "`ordered` that probes each roll of the dice first, and so prunes under chance",
    .options = OPTIONS,
    .rank = 17,
    .is_exact = true,
    .search = search,
};
