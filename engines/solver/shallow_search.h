/* A shallow alpha-beta search on a game's trained evaluation, which estimates what a search to the
 * end would find. Values are final margins, times PATTERN_POINT. */
#pragma once

#include "engines/support/node.h"
#include "games/solving.h"

enum {
    SHALLOW_INFINITE = SCORE_WIN,
    SHALLOW_FEWEST_PLIES = 12, /* nearer the end, solving costs less than estimating */
};

ALWAYS_INLINE bool shallow_search_pays(const Search *s, int plies_left) {
    /* A game that does not know how long it lasts says MAX_DEPTH. */
    return game_has_patterns(search_rules(s)) && plies_left >= SHALLOW_FEWEST_PLIES &&
           plies_left < MAX_DEPTH;
}

/* Only a margin can be estimated. In other games the evaluation just orders the moves. */
ALWAYS_INLINE bool can_estimate_value(const Search *s, int plies_left) {
    const Scoring scoring = GAME_SCORING;
    return scoring == SCORING_MARGIN && shallow_search_pays(s, plies_left);
}

ALWAYS_INLINE int shallow_value_of_result(Score result) {
    const Scoring scoring = GAME_SCORING;
    return PATTERN_POINT *
           (scoring == SCORING_MARGIN ? score_margin(result) : 100 * score_sign(result));
}

/* The static value. True if that is the game's result. */
ALWAYS_INLINE bool shallow_evaluate(Search *s, const State *state, int *value) {
    Score result;
    const bool is_finished = game_finished(search_rules(s), state, 0, &result);
    s->meter.counters.leaves++;
    s->meter.counters.evaluations += !is_finished;
    *value = is_finished ? shallow_value_of_result(result)
                         : game_evaluate_patterns(search_rules(s), state);
    return is_finished;
}

static int shallow_search(Search *s, const State *state, int depth, int alpha, int beta);

/* The child's value for the mover at `state`. */
ALWAYS_INLINE int shallow_search_child(Search *s, const State *state, const State *child, int depth,
                                       int alpha, int beta) {
    return game_turn_passed(state, child) ? -shallow_search(s, child, depth, -beta, -alpha)
                                          : shallow_search(s, child, depth, alpha, beta);
}

/* Exact inside (alpha, beta), and a bound outside. */
static int shallow_search(Search *s, const State *state, int depth, int alpha, int beta) {
    const Rules *rules = search_rules(s);
    int best = -SHALLOW_INFINITE;
    if (depth == 0 || game_finished(rules, state, 0, &(Score){0})) {
        shallow_evaluate(s, state, &best);
        return best;
    }
    if (meter_must_stop(&s->meter)) return 0;
    s->meter.counters.interior++;

    /* Evaluate every child, and keep those that are not leaves. */
    State children[GAME_MAX_MOVES];
    int evaluations[GAME_MAX_MOVES];
    int count = 0;
    MoveList moves;
    game_moves(rules, state, &moves);
    for (Move move; best < beta && moves_next(&moves, &move);) {
        game_play(rules, state, move, &children[count]);
        const bool is_finished = shallow_evaluate(s, &children[count], &evaluations[count]);
        if (game_turn_passed(state, &children[count])) evaluations[count] = -evaluations[count];
        if (depth == 1 || is_finished)
            best = score_max(best, evaluations[count]);
        else
            count++;
    }

    /* Search those, the best evaluation first. */
    while (count && best < beta) {
        int next = 0;
        for (int i = 1; i < count; i++)
            next = evaluations[i] > evaluations[next] ? i : next;
        const int value = shallow_search_child(s, state, &children[next], depth - 1,
                                               score_max(alpha, best), beta);
        best = score_max(best, value);
        count--;
        children[next] = children[count];
        evaluations[next] = evaluations[count];
    }
    return best;
}

static inline Score estimate_value(Search *s, const State *state, int plies_left) {
    const int value = shallow_search(s, state, plies_left / 4, -SHALLOW_INFINITE, SHALLOW_INFINITE);
    return score_of_margin(value / PATTERN_POINT);
}

/* What to add to a child's priority. Deeper searches weigh more. Moves that are far worse than the
 * threshold, or than `best` so far, or far better than is needed, are not told apart. */
ALWAYS_INLINE int shallow_priority(Search *s, const State *state, const State *child,
                                   int plies_left, Score threshold, int *best) {
    const int depth = score_min(score_max(0, (plies_left - SHALLOW_FEWEST_PLIES - 1) / 2), 10);
    const int needed =
        can_estimate_value(s, plies_left) ? PATTERN_POINT * score_margin_needed(threshold) : 0;
    const int alpha = score_max(needed - 8 * PATTERN_POINT, *best - 16 * PATTERN_POINT);
    const int beta = needed + 32 * PATTERN_POINT;
    const int value = score_min(shallow_search_child(s, state, child, depth, alpha, beta), beta);
    *best = score_max(*best, value);
    return value * (2 + depth);
}
