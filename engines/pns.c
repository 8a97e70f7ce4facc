/* Depth-first proof-number search (Allis, 1994; Nagai, 2002). It proves who wins, and not by how
 * much.
 *
 * It always works on the move that looks cheapest to settle, and stays below it until another looks
 * cheaper. Like `solver`, it takes what the game knows through games/solving.h. */
#include "engines/support/fallbacks.h"
#include "engines/support/node.h"
#include "engines/support/proof_numbers.h"
#include "games/solving.h"

enum { HASH, MOBILITY, EPSILON, HOOKS };
static const Option OPTIONS[] = {
    [HASH] = {"hash", 64, 0, 2048, "the table's size in MB", NULL},
    [MOBILITY] = {"mobility", 1, 0, 1, "a new position is as hard to refute as it has moves", NULL},
    [EPSILON] = DECIMAL_OPTION("epsilon", 0.25, 0, 10,
                               "stay with a move until it looks this much dearer than the next"),
    [HOOKS] = {"hooks", 1, 0, 1, "use the game's bounds and candidate moves", NULL},
    {0},
};

/* Its goal is a value of 1 or more, a win; or of 0 or more. */
typedef struct {
    State state;
    uint64_t key;
    Score goal;
    Move move;
    Numbers numbers;
} Child;

typedef struct {
    NumberTable table;
    Meter meter;
    const SearchRequest *request;
    Move root_move;
    /* A stack. Pages that are never reached cost nothing. */
    Child children[MAX_DEPTH * GAME_MAX_MOVES];
} Prover;

static uint32_t capped(uint64_t number) { return number < NEVER ? (uint32_t)number : NEVER; }

/* Gives a new child its key, and its numbers: the table's, the game's verdict, or a first guess. */
static void set_numbers(Prover *prover, Child *child, int ply) {
    const Rules *rules = game_rules(prover->request->rules);
    const int64_t *options = prover->request->options;
    Bounds bounds = {-SCORE_INFINITE, SCORE_INFINITE};
    Score score;
    prover->meter.counters.leaves++;
    child->key = 0;
    if (ply && game_finished(rules, &child->state, ply, &score)) {
        bounds = (Bounds){score, score};
    } else {
        /* What is banked and the goal both change what has to be proved. */
        const int64_t target = 2 * (int64_t)game_banked(rules, &child->state) + child->goal;
        child->key = hash_pair(game_class_key(rules, &child->state), (uint64_t)target);
        if (numbers_find(&prover->table, child->key, &child->numbers)) return;
        const bool must_stop = BOUNDS_ARE_SLOW && meter_poll(&prover->meter);
        if (ply && options[HOOKS] && !must_stop)
            bounds = game_bounds(rules, &child->state, ply, child->goal);
    }
    if (bounds.low >= child->goal)
        child->numbers = (Numbers){0, NEVER};
    else if (bounds.high < child->goal)
        child->numbers = (Numbers){NEVER, 0};
    else
        child->numbers =
            (Numbers){1, options[MOBILITY] ? (uint32_t)game_move_count(rules, &child->state) : 1};
}

/* The same from the other side, if the turn has passed. */
static Numbers turned(const Child *node, const Child *child, Numbers numbers) {
    return game_turn_passed(&node->state, &child->state)
               ? (Numbers){numbers.disproof, numbers.proof}
               : numbers;
}

/* Makes the children, up to the first that proves the node, and returns their number. */
static int expand(Prover *prover, const Child *node, Child *children, int ply) {
    const Rules *rules = game_rules(prover->request->rules);
    MoveList moves;
    if (prover->request->options[HOOKS])
        game_candidates(rules, &node->state, &moves);
    else
        game_moves(rules, &node->state, &moves);
    int count = 0;
    for (Move move; moves_next(&moves, &move);) {
        Child *child = &children[count++];
        child->move = move;
        game_play(rules, &node->state, move, &child->state);
        child->goal = game_turn_passed(&node->state, &child->state) ? 1 - node->goal : node->goal;
        set_numbers(prover, child, ply + 1);
        if (!turned(node, child, child->numbers).proof) break;
    }
    return count;
}

/* Searches until one of the node's numbers reaches its limit. */
static void prove(Prover *prover, Child *node, Child *children, int ply, Numbers limits) {
    Counters *counters = &prover->meter.counters;
    if (UNLIKELY(ply == MAX_DEPTH)) meter_give_up(&prover->meter);
    if (ply && meter_must_stop(&prover->meter)) return;
    const uint64_t earlier_nodes = counters_nodes(counters);
    counters->interior++;
    const int count = expand(prover, node, children, ply);
    for (;;) {
        /* One move proves it; all must fail to disprove it. */
        Child *best = children;
        uint64_t proof = NEVER, second = NEVER, disproof = 0;
        for (Child *child = children; child < children + count; child++) {
            const Numbers numbers = turned(node, child, child->numbers);
            disproof += numbers.disproof;
            if (numbers.proof < proof) {
                second = proof;
                proof = numbers.proof;
                best = child;
            } else if (numbers.proof < second) {
                second = numbers.proof;
            }
        }
        if (disproof >= NEVER) disproof = NEVER - 1; /* a large sum is no proof */
        node->numbers = (Numbers){(uint32_t)proof, proof ? (uint32_t)disproof : NEVER};
        if (!ply) prover->root_move = best->move;
        if (node->numbers.proof >= limits.proof || node->numbers.disproof >= limits.disproof ||
            prover->meter.is_stopped)
            break;

        /* Stay below the best child until it looks dearer than the second, by 1 + epsilon. */
        const uint64_t epsilon = (uint64_t)prover->request->options[EPSILON];
        const uint32_t past_second = capped(second + 1 + second * epsilon / OPTION_UNIT);
        const Numbers child_limits = {
            .proof = past_second < limits.proof ? past_second : limits.proof,
            .disproof = capped((uint64_t)limits.disproof - node->numbers.disproof +
                               turned(node, best, best->numbers).disproof)};
        prove(prover, best, children + count, ply + 1, turned(node, best, child_limits));
    }
    numbers_store(&prover->table, node->key, node->numbers,
                  counters_nodes(counters) - earlier_nodes);
}

/* Asks whether the mover wins, and if not, whether it draws. Cut short, it has no value. */
static SearchResult search(const SearchRequest *request) {
    Prover *prover = request->memory;
    SearchRequest limited = *request;
    if (request->limits.depth && !request->limits.nodes && request->limits.seconds == 0)
        limited.limits.nodes = FALLBACK_NODES;
    Budget budget;
    budget_open(&budget, &limited);
    prover->meter = (Meter){.budget = &budget};
    prover->request = request;
    SearchResult result = {.value = -SCORE_WIN, .proves_only_outcome = true};
    for (Score goal = 1; goal >= 0 && !result.has_value && !prover->meter.is_stopped; goal--) {
        Child root = {*request->state, .goal = goal};
        set_numbers(prover, &root, 0);
        prove(prover, &root, prover->children, 0, (Numbers){NEVER, NEVER});
        result.move = prover->root_move;
        const bool is_proved = root.numbers.proof == 0;
        const bool is_lost = root.numbers.disproof == 0 && (goal == 0 || WINS_ARE_FLAT);
        if (is_proved) result.value = goal * SCORE_WIN;
        result.has_value = is_proved || is_lost;
    }
    result.has_value &= GAME_SCORING != SCORING_RAW;
    result.is_complete = result.has_value;
    result.timed_out = prover->meter.is_stopped && !result.has_value && !limited.limits.nodes &&
                       limited.limits.seconds == 0;
    result.counters = prover->meter.counters;
    return result;
}

static void destroy(void *memory) {
    free(((Prover *)memory)->table.slots);
    free(memory);
}

static bool create(const int64_t *options, void **memory, Error *error) {
    Prover *prover = aligned_alloc(_Alignof(Prover), sizeof(Prover));
    *memory = prover;
    if (!prover) return error_fail(error, "out of memory");
    return number_table_create(&prover->table, options[HASH], error);
}

static void reset(void *memory) { ((Prover *)memory)->table.generation++; }

static const char *declines(const GameTraits *traits) {
    return traits->has_chance ? "it proves wins and losses, and dice leave only chances" : NULL;
}

const Engine ENGINE = {
    .name = "pns",
    .summary = "Proof-number search: proves wins, draws and losses, where the tree is narrowest",
    .options = OPTIONS,
    .rank = 16,
    .only_plays = true,
    .is_selective = true,
    .proves_outcomes = true,
    .search = search,
    .declines = declines,
    .create = create,
    .reset = reset,
    .destroy = destroy,
};
