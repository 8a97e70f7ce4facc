/* Wraps one game's inline functions as a Game. Compiled once per game, perhaps with all of a user's
 * file, whose names the prefix keeps clear of. */
#include "games/game.h"
#include "games/interface.h"

_Static_assert((int)GAME_MAX_MOVES <= (int)MAX_MOVES, "the harness has room for MAX_MOVES moves");

static int bound_list_moves(const Rules *rules, const State *state, Move *out) {
    rules = game_rules(rules);
    return game_over(rules, state) ? 0 : game_list_moves(rules, state, out);
}

static void bound_play(const Rules *rules, const State *state, Move move, State *next) {
    game_play(game_rules(rules), state, move, next);
}

static bool bound_finished(const Rules *rules, const State *state, int ply, Score *score) {
    return game_finished(game_rules(rules), state, ply, score);
}

static Score bound_evaluate(const Rules *rules, const State *state) {
    return game_evaluate(game_rules(rules), state);
}

static Score bound_evaluate_patterns(const Rules *rules, const State *state,
                                     Weights *weights UNUSED) {
    return game_evaluate_patterns(game_rules(rules), state);
}

#ifdef GAME_TERMS
#define AS_OPTION(name, weight, meaning)                                                           \
    DECIMAL_OPTION(#name, weight, -OPTION_LARGEST_DECIMAL, OPTION_LARGEST_DECIMAL, meaning),
static const Option BOUND_TERMS[] = {GAME_TERMS(AS_OPTION){0}};

static double bound_sum(const Rules *rules, const State *state, const Weights *weights) {
    const Terms terms = game_terms(game_rules(rules), state);
    const double *weight = weights->values;
    double total = 0;
#define ADD_TERM(name, fallback, meaning) total += *weight++ * terms.name;
    GAME_TERMS(ADD_TERM)
    return game_scores_chances(rules) ? chance_of_lead(total) : total;
}

/* In integers where it can, since a cut waits for the sum. */
static Score bound_evaluate_sum(const Rules *rules, const State *state, Weights *weights) {
    if (UNLIKELY(!weights->has_whole || weights->gauge.kind != GAUGE_WHOLE))
        return gauge_score(&weights->gauge, weights->estimate(rules, state, weights));
    const Terms terms = game_terms(game_rules(rules), state);
    const int32_t *weight = weights->whole;
    int64_t total = 0;
#define ADD_WHOLE_TERM(name, fallback, meaning) total += (int64_t)*weight++ * terms.name;
    GAME_TERMS(ADD_WHOLE_TERM)
    if (UNLIKELY(total <= -SCORE_DECIDED || total >= SCORE_DECIDED))
        return gauge_score_slowly(&weights->gauge, (double)total);
    return (Score)total;
}
#endif

static int bound_hint(const Rules *rules, const State *state, Move move, int depth) {
    return game_hint(game_rules(rules), state, move, depth);
}

static int bound_list_urgent_moves(const Rules *rules, const State *state, int depth, Move *out) {
    MoveList moves;
    const int count = game_urgent_moves(game_rules(rules), state, depth, &moves);
    for (int i = 0; i < count && i < GAME_MAX_MOVES; i++)
        if (!moves_next(&moves, &out[i])) out[i] = MOVE_NONE;
    return count;
}

static uint64_t bound_key(const Rules *rules, const State *state) {
    return game_key(game_rules(rules), state, 0);
}

/* The last ply is counted, not played. In a loop of its own, the compiler leaves out of game_play
 * whatever the count does not read. */
ALWAYS_INLINE uint64_t count_replies(const Rules *rules, const State *state, MoveList *moves) {
    uint64_t leaves = 0;
    for (Move move; moves_next(moves, &move);) {
        State next;
        game_play(rules, state, move, &next);
        leaves += (uint64_t)game_move_count(rules, &next);
    }
    return leaves;
}

/* Each side gets a copy of that loop, in which the mover is a constant. */
NEVER_INLINE uint64_t count_replies_by_side(const Rules *restrict rules,
                                            const State *restrict state, MoveList *restrict moves) {
    if (game_mover(state) == 0) return count_replies(rules, state, moves);
    ASSUME(game_mover(state) == 1);
    return count_replies(rules, state, moves);
}

static uint64_t bound_perft(const Rules *rules, const State *state, int depth) {
    rules = game_rules(rules);
    const int next_depth = game_awaits_roll(state) ? depth : depth - 1;
    if (!depth) return 1;
    if (!next_depth) return (uint64_t)game_move_count(rules, state);
    if (game_over(rules, state)) return 0;

    MoveList moves;
    game_moves(rules, state, &moves);
    if (depth == 2 && !game_has_chance(rules, state))
        return count_replies_by_side(rules, state, &moves);
    uint64_t leaves = 0;
    for (Move move; moves_next(&moves, &move);) {
        State next;
        game_play(rules, state, move, &next);
        leaves += bound_perft(rules, &next, next_depth);
    }
    return leaves;
}

extern const GameInfo GAME_INFO;

const Game GAME_SYMBOL(game) = {
    .info = &GAME_INFO,
    .rules_size = sizeof(Rules),
    .state_size = sizeof(State),
    .scoring = GAME_SCORING,
#ifdef GAME_STANDARD_BUILD
    .is_standard = true,
#endif
#ifdef GAME_STANDARD_HAS_NO_CHANCE
    .standard_has_no_chance = true,
#endif
#ifdef GAME_HAS_EXTRA_TURNS
    .has_extra_turns = true,
#endif
#ifdef GAME_OUTLASTS_SEARCH
    .outlasts_search = true,
#endif
    .may_have_chance = MAY_HAVE_CHANCE,
    .max_moves = GAME_MAX_MOVES,
    .move_range = GAME_MOVE_RANGE,
    .moves = bound_list_moves,
    .play = bound_play,
    .finished = bound_finished,
    .has_chance = game_has_chance,
    .awaits_roll = game_awaits_roll,
    .roll_weight = game_roll_weight,
    .range = game_range,
    .has_patterns = game_has_patterns,
    .evaluate = bound_evaluate,
    .patterns = {.replaces_own = true, .function = bound_evaluate_patterns},
    .clear_lead = GAME_CLEAR_LEAD,
#ifdef GAME_TERMS
    .terms = BOUND_TERMS,
    .sum = bound_sum,
    .evaluate_sum = bound_evaluate_sum,
#endif
    .hint = bound_hint,
    .urgent_moves = bound_list_urgent_moves,
    .mover = game_mover,
    .key = bound_key,
    .perft = bound_perft,
};
