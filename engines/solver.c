/* The solver: the true value of a position, from searches to the end that each ask only whether
 * the value reaches a threshold. It takes whatever the game knows, through games/solving.h.
 *
 * With a trained evaluation it first solves the position roughly, in selective passes that take a
 * short search's word for lopsided positions. They leave a guess and good moves for the exact pass.
 *
 * Threads all search the same tree, but put off a move that another is in the middle of (ABDADA).
 */
#include "engines/solver/proofs.h"
#include "engines/solver/shallow_search.h"
#include "engines/solver/window_schedule.h"
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

typedef struct {
    State state;
    uint64_t key;
    Move move;
    int promise;
} Child;

enum { BUSY_SLOTS = 4096, FEWEST_SHARED_PLIES = 12 };

static const struct {
    int fewest_plies; /* that repay it */
    int doubt;        /* in points of the margin */
} SELECTIVE_PASSES[EXACT_PASS] = {{18, 6}, {20, 10}};

/* One thread's search. */
typedef struct {
    Search search;
    Child *free_children;   /* a stack; frames with room for all of chess's moves would overflow */
    _Atomic uint64_t *busy; /* the keys that threads are searching; NULL on one thread */
    Move root_move;
    int pass;
    uint64_t guesses; /* bounds that were taken without proof */
} Solver;

/* A position whose moves are being tried. */
typedef struct {
    const State *state;
    int ply;
    Score threshold, best;
    Move best_move;
    Child *children; /* those that only a search can settle */
    int count;
} Question;

/* A lower bound at or above the threshold, or an upper bound below it. */
static Score solve(Solver *solver, const State *state, uint64_t key, int ply, Score threshold);

ALWAYS_INLINE Score threshold_for(const Question *q, const State *child) {
    return game_turn_passed(q->state, child) ? 1 - q->threshold : q->threshold;
}

/* Takes a child's bound. True if that answers the question. */
ALWAYS_INLINE bool take_bound(Question *q, const Child *child, Score bound) {
    const Score score = game_turn_passed(q->state, &child->state) ? -bound : bound;
    if (score > q->best) q->best = score, q->best_move = child->move;
    return score >= q->threshold;
}

/* A measure of the search below a position. A question about a quick win ends at that distance. */
ALWAYS_INLINE int plies_to_go(const Search *s, const State *state, int ply) {
    const int plies_left = game_plies_left(search_rules(s), state), in_question = s->horizon - ply;
    return in_question < plies_left ? in_question : plies_left;
}

ALWAYS_INLINE bool is_plain_to_see(const Rules *rules, const State *state, int ply, Score threshold,
                                   Score *bound) {
    if (game_finished(rules, state, ply, bound)) return true;
    const Bounds bounds = game_bounds(rules, state, ply, threshold);
    *bound = bounds.low >= threshold ? bounds.low : bounds.high;
    return bounds.low >= threshold || bounds.high < threshold;
}

/* Makes the children, and keeps those that the game cannot settle at sight. */
ALWAYS_INLINE bool answer_at_sight(Search *s, Question *q, Move first) {
    const Rules *rules = search_rules(s);
    MoveList moves;
    game_candidates(rules, q->state, &moves);
    for (Move move; moves_next(&moves, &move);) {
        Child child = {.move = move};
        game_play(rules, q->state, move, &child.state);
        Score bound;
        if (is_plain_to_see(rules, &child.state, q->ply + 1, threshold_for(q, &child.state),
                            &bound)) {
            s->meter.counters.leaves++;
            if (take_bound(q, &child, bound)) return true;
            continue;
        }
        if (plies_to_go(s, &child.state, q->ply + 1) >= GAME_TABLE_PLIES)
            hash_table_prefetch(s->table, child.key = proof_key(rules, &child.state));
        child.promise =
            move == first ? INT32_MAX : game_promise(rules, q->state, move, &child.state);
        q->children[q->count++] = child;
    }
    return false;
}

/* Looks every child up before searching any, since one may be known to cut. */
ALWAYS_INLINE bool answer_by_table(Solver *solver, Question *q) {
    Search *s = &solver->search;
    for (int i = q->count - 1; i >= 0; i--) {
        Child *child = &q->children[i];
        const Score threshold = threshold_for(q, &child->state);
        const Entry entry = proof_find(s, child->key, &child->state, q->ply + 1, solver->pass);
        if (!entry_settles(entry, threshold - 1, threshold)) continue;
        solver->guesses += entry.is_guess;
        s->meter.counters.leaves++;
        s->meter.counters.table_hits++;
        if (take_bound(q, child, entry.value)) return true;
        *child = q->children[--q->count];
    }
    return false;
}

ALWAYS_INLINE Child *most_promising(const Question *q) {
    Child *best = q->children;
    for (Child *child = best + 1; child < q->children + q->count; child++)
        best = child->promise > best->promise ? child : best;
    return best;
}

NEVER_INLINE void order_by_foresight(Search *s, Question *q, int plies_left) {
    int best = -FORESIGHT_INFINITE;
    for (Child *child = q->children; child < q->children + q->count; child++)
        child->promise +=
            foresee_promise(s, q->state, &child->state, plies_left, q->threshold, &best);
}

ALWAYS_INLINE void answer_by_search(Solver *solver, Question *q, int plies_left, bool is_shared) {
    bool needs_foresight = foresight_pays(&solver->search, plies_left);
    for (int tried = 0; q->count && !search_is_stopped(&solver->search);) {
        Child *child = most_promising(q);
        /* Not before the table's move has failed. */
        if (needs_foresight && child->promise != INT32_MAX && q->count > 1) {
            order_by_foresight(&solver->search, q, plies_left);
            needs_foresight = false;
            continue;
        }
        _Atomic uint64_t *busy = is_shared ? &solver->busy[child->key % BUSY_SLOTS] : NULL;
        if (busy && tried && child->promise != INT32_MIN && word_at(busy) == child->key) {
            child->promise = INT32_MIN;
            continue;
        }
        if (busy) atomic_store_explicit(busy, child->key, memory_order_relaxed);
        const Score bound =
            solve(solver, &child->state, child->key, q->ply + 1, threshold_for(q, &child->state));
        if (busy) atomic_store_explicit(busy, 0, memory_order_relaxed);
        if (take_bound(q, child, bound)) {
            count_cut(&solver->search, tried);
            return;
        }
        *child = q->children[--q->count];
        tried++;
    }
}

static Score solve(Solver *solver, const State *state, uint64_t key, int ply, Score threshold) {
    Search *s = &solver->search;
    Counters *counters = &s->meter.counters;
    if (UNLIKELY(ply == MAX_DEPTH)) meter_give_up(&s->meter);
    if (meter_must_stop(&s->meter)) return 0;
    const uint64_t earlier_nodes = counters_nodes(counters);
    counters->interior++;

    NodeTally tally = {0};
    Score bound;
    if (ply && game_finish(search_rules(s), state, threshold, &bound, &tally)) {
        counters->interior += tally.interior;
        counters->leaves += tally.leaves;
        return bound;
    }
    const int plies_left = plies_to_go(s, state, ply);
    const bool uses_table = plies_left >= GAME_TABLE_PLIES;
    Entry entry =
        uses_table ? proof_find(s, key, state, ply, solver->pass) : (Entry){.move = UINT16_MAX};
    if (ply && entry_settles(entry, threshold - 1, threshold)) {
        counters->table_hits++;
        solver->guesses += entry.is_guess;
        return entry.value;
    }
    if (foresight_guesses(s, plies_left) && solver->pass < EXACT_PASS && ply &&
        foresee_bound(s, state, plies_left, threshold, SELECTIVE_PASSES[solver->pass].doubt,
                      &bound)) {
        solver->guesses++;
        return bound;
    }
    const uint64_t earlier_guesses = solver->guesses;

    Question q = {state, ply, threshold, -SCORE_INFINITE, MOVE_NONE, solver->free_children, 0};
    const bool children_have_keys = plies_left > GAME_TABLE_PLIES;
    if (!answer_at_sight(s, &q, entry.move) &&
        !(children_have_keys && plies_left >= GAME_PEEK_PLIES && answer_by_table(solver, &q))) {
        solver->free_children += q.count;
        answer_by_search(solver, &q, plies_left,
                         solver->busy && children_have_keys && plies_left >= FEWEST_SHARED_PLIES);
        solver->free_children = q.children;
    }
    if (ply == 0) solver->root_move = q.best_move;
    if (!uses_table || search_is_stopped(s)) return q.best;

    const bool is_reached = q.best >= threshold;
    const bool is_guess = solver->guesses != earlier_guesses;
    entry.bound =
        (uint8_t)((is_reached ? BOUND_LOWER : BOUND_UPPER) |
                  (entry.value == q.best && is_guess >= entry.is_guess ? entry.bound : 0));
    entry.is_guess = is_guess;
    entry.value = q.best;
    if (is_reached) entry.move = (uint16_t)q.best_move;
    proof_store(s, key, state, ply, entry, counters_nodes(counters) - earlier_nodes, solver->pass);
    return q.best;
}

typedef struct {
    Workspace *workspace;
    Child *children; /* CHILDREN_PER_THREAD for each; pages that are never reached cost nothing */
    _Atomic uint64_t busy[BUSY_SLOTS];
} Memory;

enum { CHILDREN_PER_THREAD = MAX_DEPTH * GAME_MAX_MOVES };

/* Puts one question to all threads, and takes the first answer. False if none came. */
static bool ask(Search *s, Memory *memory, int pass, Score threshold, Score *bound, Move *move) {
    const State *state = s->request->state;
    const uint64_t key = proof_key(search_rules(s), state);
    const Search parent = *s;
    Signal answered = {0};
    const int threads = memory->workspace->threads;
    if (threads == 1) {
        Solver solver = {parent, memory->children, NULL, MOVE_NONE, pass, 0};
        *bound = solve(&solver, state, key, 0, threshold);
        *move = solver.root_move;
        *s = solver.search;
        return !search_is_stopped(s);
    }
#pragma omp parallel num_threads(threads)
    {
        Solver solver = {search_fork(&parent),
                         memory->children + (size_t)omp_get_thread_num() * CHILDREN_PER_THREAD,
                         memory->busy,
                         MOVE_NONE,
                         pass,
                         0};
        solver.search.meter.signal = &answered;
        const Score found = solve(&solver, state, key, 0, threshold);
#pragma omp critical(root)
        {
            meter_merge(&s->meter, &solver.search.meter);
            if (!search_is_stopped(&solver.search))
                *bound = found, *move = solver.root_move, signal_raise(&answered);
        }
    }
    return signal_is_raised(&answered);
}

/* Closes in on the value, from the result's own if that is a guess. False if the budget ran out. */
static bool run_pass(Search *s, int pass, int plies_left, int *asked, SearchResult *result) {
    Inquiry inquiry = {BRACKET_UNKNOWN, plies_left, .reach = 2, .next = result->value,
                       .has_guess = foresight_guesses(s, plies_left)};
    while (inquiry.bracket.low < inquiry.bracket.high) {
        const Score threshold = inquiry_next(&inquiry);
        s->horizon = inquiry_horizon(threshold);
        Score bound = 0;
        Move move = MOVE_NONE;
        s->meter.counters.researches += (*asked)++ > 0;
        if (!ask(s, s->request->memory, pass, threshold, &bound, &move)) return false;
        if (bound >= threshold) result->move = move;
        inquiry_learn(&inquiry, threshold, bound);
    }
    result->value = inquiry.bracket.low;
    return true;
}

/* Has no value if the budget ran out. */
static SearchResult try_to_solve(const SearchRequest *request) {
    Memory *memory = request->memory;
    Budget budget;
    budget_open(&budget, request);
    Search s = {.meter = {.budget = &budget},
                .request = request,
                .rules = request->rules,
                .table = &memory->workspace->table};
    hash_table_grow_older(s.table);

    const int plies_left = game_plies_left(search_rules(&s), request->state);
    const bool guesses = foresight_guesses(&s, plies_left);
    SearchResult result = {MOVE_NONE,
                           .value = guesses ? foresee_value(&s, request->state, plies_left) : 0};
    for (int pass = 0, asked = 0; pass < PASSES; pass++) {
        if (pass < EXACT_PASS && !(guesses && plies_left >= SELECTIVE_PASSES[pass].fewest_plies))
            continue;
        if (!run_pass(&s, pass, plies_left, &asked, &result))
            return (SearchResult){
                .move = MOVE_NONE, .timed_out = true, .counters = s.meter.counters};
    }
    result.has_value = result.is_complete = true;
    result.counters = s.meter.counters;
    return result;
}

/* Where wins are flat, no question is about quick wins, so a short search to a depth looks for one.
 */
static SearchResult solve_or_see(const SearchRequest *request) {
    enum { GLANCE_NODES = 20000 };
    SearchRequest glance = *request, rest = *request;
    const uint64_t most = request->limits.nodes ? (request->limits.nodes + 1) / 2 : GLANCE_NODES;
    glance.limits = (Limits){.nodes = most < GLANCE_NODES ? most : GLANCE_NODES,
                             .seconds = request->limits.seconds / 2};
    glance.memory = ((Memory *)request->memory)->workspace;
    glance.listener = NULL;
    const SearchResult seen = pvs_search(&glance);
    if (score_is_decided(seen.value))
        return (SearchResult){seen.move, seen.value, true, .is_complete = true,
                              .counters = seen.counters};
    rest.limits.nodes -= rest.limits.nodes > 1 ? glance.limits.nodes : 0;
    rest.limits.seconds /= 2;
    SearchResult result = try_to_solve(&rest);
    counters_add(&result.counters, &seen.counters);
    return result;
}

/* Under a limit there must be a move, so half of it is kept for a search to a depth. */
static SearchResult search(const SearchRequest *request) {
    const Limits *limits = &request->limits;
    SearchRequest half = *request;
    half.limits.nodes = (limits->nodes + 1) / 2;
    half.limits.seconds = limits->seconds / 2;
    const bool is_in_reach =
        !limits->depth ||
        limits->depth >= game_plies_left(game_rules(request->rules), request->state);
    const SearchResult attempt =
        is_in_reach ? (WINS_ARE_FLAT ? solve_or_see : try_to_solve)(&half) : (SearchResult){0};
    if (is_in_reach && (attempt.has_value || (!limits->nodes && limits->seconds == 0)))
        return attempt;

    SearchRequest rest = is_in_reach ? half : *request;
    Workspace *workspace = rest.memory = ((Memory *)request->memory)->workspace;
    SearchResult result = workspace->threads > 1 ? ybwc_search(&rest) : pvs_search(&rest);
    counters_add(&result.counters, &attempt.counters);
    return result;
}

static void destroy(void *memory) {
    Memory *own = memory;
    if (own->workspace) workspace_destroy(own->workspace);
    free(own->children);
    free(own);
}

static bool create(const int64_t *options, void **memory, Error *error) {
    Memory *own = *memory = calloc(1, sizeof *own);
    if (own)
        own->children = aligned_alloc(_Alignof(Child), (size_t)workspace_threads(options) *
                                                           CHILDREN_PER_THREAD * sizeof(Child));
    if (!own || !own->children) return error_fail(error, "out of memory");
    void *workspace = NULL;
    const bool ok = workspace_create(options, &workspace, error);
    own->workspace = workspace;
    return ok;
}

static void reset(void *memory) { workspace_reset(((Memory *)memory)->workspace); }

static const char *serial_equal(const int64_t *options UNUSED) { return "solver"; }

static const Option OPTIONS[] = {TABLE_OPTIONS(64), THREADS_OPTION(1), {0}};

const Engine ENGINE = {
    .name = "solver",
    .summary =
        "Finds true values; under a limit it may fall back on `pvs`, whose options these are",
    .options = OPTIONS,
    .rank = 10,
    .is_solver = true,
    .search = search,
    .serial_equal = serial_equal,
    .create = create,
    .reset = reset,
    .destroy = destroy,
};
