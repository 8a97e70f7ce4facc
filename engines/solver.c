/* The solver: the true value of a position, from null-window searches to the end of the game. It
 * takes whatever the game knows, through games/solving.h.
 *
 * This file shares the limits between solving and two searches to a depth. The solving itself is in
 * engines/solver/, from the top down:
 *
 *   passes.h           selective passes, and then the exact one
 *   window_schedule.h  where each null window goes
 *   team.h, abdada.h   one search on several threads
 *   null_window.h      the recursion
 *   children.h         bounds from the game, enhanced transposition cuts, and move ordering
 *   probcut.h          the selective passes' cuts
 *   shallow_search.h   estimates from a trained evaluation
 *   proofs.h           the table's entries
 *
 * A game with dice has chances.h in place of all those. */
#define ENGINE_SEARCHES_ROLLS
#include "engines/solver/chances.h"
#include "engines/solver/passes.h"
#include "engines/support/searches.h"

static SearchResult solve(const SearchRequest *request) {
    const Team *team = request->memory;
    if (game_has_chance(game_rules(request->rules), request->state))
        return solve_chances(request, team->workspace);
    return solve_in_passes(request);
}

/* Where wins are flat, nothing else asks for a quick one, so a short `pvs` looks for it first. */
static SearchResult solve_after_quick_search(const SearchRequest *request) {
    enum { QUICK_NODES = MAY_HAVE_CHANCE ? 5000 : 20000 }; /* with dice, each roll may get one */
    const Team *team = request->memory;
    const Limits *limits = &request->limits;
    const uint64_t allowed = limits->nodes ? (limits->nodes + 1) / 2 : QUICK_NODES;

    SearchRequest quick = *request;
    quick.limits = (Limits){.nodes = allowed < QUICK_NODES ? allowed : QUICK_NODES,
                            .seconds = limits->seconds / 2};
    quick.memory = team->workspace;
    quick.listener = NULL;
    const SearchResult found = pvs_search(&quick);
    if (score_is_decided(found.value))
        return (SearchResult){.move = found.move,
                              .value = found.value,
                              .has_value = true,
                              .is_complete = true,
                              .counters = found.counters};

    SearchRequest rest = *request;
    if (rest.limits.nodes > 1) rest.limits.nodes -= quick.limits.nodes;
    rest.limits.seconds /= 2;
    SearchResult result = solve(&rest);
    counters_add(&result.counters, &found.counters);
    return result;
}

/* The fallback, for a position that cannot be solved within the limits. */
static SearchResult search_by_deepening(SearchRequest request) {
    const Team *team = request.memory;
    request.memory = team->workspace;
    return team->workspace->threads > 1 ? ybwc_search(&request) : pvs_search(&request);
}

static SearchResult search(const SearchRequest *request) {
    const Limits *limits = &request->limits;
    const int plies_left = game_plies_left(game_rules(request->rules), request->state);
    if (limits->depth && limits->depth < plies_left) return search_by_deepening(*request);

    /* Under a limit there must be a move, so half of it is kept for the fallback. */
    SearchRequest half = *request;
    half.limits.nodes = (limits->nodes + 1) / 2;
    half.limits.seconds = limits->seconds / 2;
    const bool are_wins_flat = WINS_ARE_FLAT || game_scores_chances(game_rules(request->rules));
    const SearchResult attempt = are_wins_flat ? solve_after_quick_search(&half) : solve(&half);
    const bool has_limit = limits->nodes || limits->seconds > 0;
    if (attempt.has_value || !has_limit) return attempt;

    SearchResult result = search_by_deepening(half);
    counters_add(&result.counters, &attempt.counters);
    return result;
}

static const Option OPTIONS[] = {TABLE_OPTIONS(64), THREADS_OPTION(1), {0}};

const Engine ENGINE = {
    .name = "solver",
    .summary =
        "Finds true values; under a limit it may fall back on `pvs`, whose options these are",
    .options = OPTIONS,
    .rank = 10,
    .is_solver = true,
    .search = search,
    .serial_equal = equals_itself,
    .create = team_create,
    .reset = team_reset,
    .destroy = team_destroy,
};
