#include "harness/players/completeness.h"

#include "harness/model/dice.h"
#include "harness/model/promise.h"

#include <stdlib.h>

#include "base/memory.h"

/* At two plies the engine's own recursion meets the horizon; at one, only the root does. */
static const Limits TRIAL = {.depth = 2, .nodes = 20000};

/* An audit may take a few times the engine's nodes, and never long. */
enum { LEAST_NODES = 1000, MOST_NODES = 100000, NODES_FOR_EACH = 4 };

/* Can `side` get at least `target`, whatever the other plays? */
typedef struct {
    const Variant *variant;
    int side;
    Score target;
    bool horizon_succeeds; /* the answer where the game has not ended */
    int64_t nodes_left;    /* below 0, the answer means nothing */
} Audit;

static bool secures(Audit *audit, const State *state, int plies) {
    if (!plies) return audit->horizon_succeeds;
    const Game *game = audit->variant->game;
    const Rules *rules = audit->variant->rules;
    Move *moves = memory_zeroed((size_t)game->max_moves, sizeof *moves);
    State *child = memory_aligned(game->state_size);
    const int count = game->moves(rules, state, moves);
    const bool chooses = game->mover(state) == audit->side;

    /* The side that chooses needs one move that succeeds; the other, one that fails. */
    bool succeeds = !chooses;
    for (int i = 0; i < count && succeeds != chooses; i++) {
        audit->nodes_left--;
        if (audit->nodes_left < 0) break;
        game->play(rules, state, moves[i], child);
        Score score;
        if (game->finished(rules, child, 1, &score))
            succeeds = (game->mover(child) == audit->side ? score : -score) >= audit->target;
        else
            succeeds = secures(audit, child, plies - 1);
    }
    free(child);
    free(moves);
    return succeeds;
}

static bool is_shown_to_secure(Audit audit, const State *state, int plies) {
    return secures(&audit, state, plies) && audit.nodes_left >= 0;
}

static bool is_shown_to_fail(Audit audit, const State *state, int plies) {
    return !secures(&audit, state, plies) && audit.nodes_left >= 0;
}

static bool needs_guess(Audit audit, const State *state, int depth) {
    if (!is_shown_to_fail(audit, state, depth)) return false;
    /* Where the end is near, an engine that extends some lines may truly have seen it. */
    if (is_shown_to_secure(audit, state, MAX_DEPTH)) return false;
    /* A value that no guess would give is another fault. */
    audit.horizon_succeeds = true;
    return is_shown_to_secure(audit, state, depth);
}

/* With dice: the mover's value, if every unfinished position at the horizon were the best there is
 * for `side`. Those and the opposite bound the true value. */
static Score hopeful_value(Audit *audit, const State *state, int plies) {
    const Game *game = audit->variant->game;
    const Rules *rules = audit->variant->rules;
    Score best;
    if (game->finished(rules, state, 1, &best)) return best;
    const Bounds range = game->range(rules, state);
    if (!plies || --audit->nodes_left < 0)
        return game->mover(state) == audit->side ? range.high : range.low;

    const bool is_chance = game->awaits_roll(state);
    Move *moves = memory_zeroed((size_t)game->max_moves, sizeof *moves);
    State *child = memory_aligned(game->state_size);
    int64_t sum = 0, total_weight = 0;
    best = -SCORE_INFINITE;
    for (int i = game->moves(rules, state, moves) - 1; i >= 0; i--) {
        game->play(rules, state, moves[i], child);
        Score score = chance_term(game->scoring, hopeful_value(audit, child, plies - !is_chance));
        if (game->mover(child) != game->mover(state)) score = -score;
        const int64_t weight = is_chance ? game->roll_weight(rules, state, moves[i]) : 0;
        best = score_max(best, score);
        sum += weight * score;
        total_weight += weight;
    }
    free(child);
    free(moves);
    return total_weight ? chance_mean(game->scoring, sum, total_weight) : best;
}

static bool mean_needs_guess(Audit audit, const State *state, int depth) {
    const Scoring scoring = audit.variant->game->scoring;
    const Score highest = chance_term(scoring, hopeful_value(&audit, state, depth));
    audit.side = !audit.side;
    const Score lowest = chance_term(scoring, hopeful_value(&audit, state, depth));
    return lowest < highest && audit.nodes_left >= 0;
}

/* An exact value needs a strategy for each side, all of whose lines end. */
bool completeness_is_refuted(const Variant *variant, const State *state,
                             const SearchResult *result) {
    if (!result->is_complete || !result->has_value || !result->depth) return false;
    /* A win needs only the winner's strategy, unless a margin is claimed too. */
    const bool has_margin = variant->game->scoring != SCORING_WINS && !result->proves_only_outcome;
    if (score_is_decided(result->value) && !has_margin) return false;

    const uint64_t nodes = LEAST_NODES + NODES_FOR_EACH * counters_nodes(&result->counters);
    Audit audit = {.variant = variant,
                   .side = variant->game->mover(state),
                   .target = result->value,
                   .nodes_left = nodes < MOST_NODES ? (int64_t)nodes : MOST_NODES};
    if (variant->game->has_chance(variant->rules, state))
        return mean_needs_guess(audit, state, result->depth);
    if (needs_guess(audit, state, result->depth)) return true;
    audit.side = !audit.side;
    audit.target = -audit.target;
    return needs_guess(audit, state, result->depth);
}

/* No finished game has such a value, though with dice a mean of them may. */
static bool calls_guess_complete(const Variant *variant, const SearchResult *result) {
    if (variant->game->scoring == SCORING_RAW || variant_has_chance(variant)) return false;
    if (!result->is_complete || !result->has_value) return false;
    return result->value && !score_is_decided(result->value);
}

/* Others may look past the depth, by more than an audit can follow. */
static bool keeps_to_depth(const Engine *engine, const SearchRequest *request) {
    const Promise promise = promise_of(engine);
    return promise.answer >= ANSWER_VALUE && promise.goes == GOES_TO_DEPTH && !request->quiesces;
}

void completeness_review(const Variant *variant, const Engine *extension,
                         const SearchRequest *request, SearchResult *result) {
    result->hides_guesses = request->hides_guesses || calls_guess_complete(variant, result);
    if (!result->hides_guesses && extension && keeps_to_depth(extension, request))
        result->hides_guesses = completeness_is_refuted(variant, request->state, result);
    if (result->hides_guesses) result->is_complete = false;
}

static bool fails_search(const Engine *engine, const Variant *variant,
                         const SearchRequest *request) {
    const SearchResult result = engine->search(request);
    if (calls_guess_complete(variant, &result)) return true;
    /* A tree that outgrows the depth may truly have seen the end. */
    if (result.depth > request->limits.depth) return false;
    return completeness_is_refuted(variant, request->state, &result);
}

static bool fails_trial(const Engine *engine, const Variant *variant, Evaluator *evaluator,
                        SearchRequest request) {
    if (promise_of(engine).goes == GOES_TO_END) return false; /* it need not stop at a depth */
    Position start;
    position_start(variant, &start);
    position_roll_at_random(&start, &(Random){1});
    request.state = position_state(&start);
    evaluator_begin(evaluator, &start, false);
    request.limits = TRIAL;
    request.seed = 0;
    request.memory = NULL;
    request.listener = NULL;
    request.observer = NULL;

    bool fails = false;
    const bool is_ready =
        !engine->create || engine->create(request.options, &request.memory, &(Error){0});
    if (is_ready && !position_is_over(&start)) fails = fails_search(engine, variant, &request);
    if (request.memory) engine->destroy(request.memory);
    position_close(&start);
    return fails;
}

void completeness_try(Counting *counting, const Variant *variant, const Engine *extension,
                      Evaluator *evaluator, SearchRequest *request) {
    if (*counting == COUNTING_UNTRIED && extension) {
        const bool fails = fails_trial(extension, variant, evaluator, *request);
        *counting = fails ? COUNTING_NEGLECTED : COUNTING_KEPT;
    }
    request->hides_guesses = *counting == COUNTING_NEGLECTED;
}
