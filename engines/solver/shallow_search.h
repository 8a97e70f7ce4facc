/* The solver's look ahead: a short alpha-beta on a game's trained evaluation, which guesses what a
 * search to the end would find. Values are final margins, times PATTERN_POINT. */
#pragma once

#include "engines/support/node.h"
#include "games/solving.h"

/* Nearer the end than FORESIGHT_PLIES, searching costs less than guessing. */
enum { FORESIGHT_INFINITE = SCORE_WIN, FORESIGHT_PLIES = 12 };

ALWAYS_INLINE bool foresight_pays(const Search *s, int plies_left) {
    /* A game that does not know how long it lasts says MAX_DEPTH. */
    return game_has_patterns(search_rules(s)) && plies_left >= FORESIGHT_PLIES &&
           plies_left < MAX_DEPTH;
}

/* Only a margin can be guessed. In other games the evaluation just orders the moves. */
ALWAYS_INLINE bool foresight_guesses(const Search *s, int plies_left) {
    const Scoring scoring = GAME_SCORING;
    return scoring == SCORING_MARGIN && foresight_pays(s, plies_left);
}

ALWAYS_INLINE int foresight_of_result(Score result) {
    const Scoring scoring = GAME_SCORING;
    return PATTERN_POINT *
           (scoring == SCORING_MARGIN ? score_margin(result) : 100 * score_sign(result));
}

/* The value at no depth. True if that is the game's result. */
ALWAYS_INLINE bool foresee_at_sight(Search *s, const State *state, int *value) {
    Score result;
    const bool is_finished = game_finished(search_rules(s), state, 0, &result);
    s->meter.counters.leaves++;
    s->meter.counters.evaluations += !is_finished;
    *value =
        is_finished ? foresight_of_result(result) : game_evaluate_patterns(search_rules(s), state);
    return is_finished;
}

static int foresee(Search *s, const State *state, int depth, int alpha, int beta);

ALWAYS_INLINE int foresee_child(Search *s, const State *state, const State *child, int depth,
                                int alpha, int beta) {
    return game_turn_passed(state, child) ? -foresee(s, child, depth, -beta, -alpha)
                                          : foresee(s, child, depth, alpha, beta);
}

/* Exact inside (alpha, beta), and a bound outside. Children are tried in the order of their own
 * evaluations. */
static int foresee(Search *s, const State *state, int depth, int alpha, int beta) {
    const Rules *rules = search_rules(s);
    int best = -FORESIGHT_INFINITE, count = 0;
    if (depth == 0 || game_finished(rules, state, 0, &(Score){0}))
        return foresee_at_sight(s, state, &best), best;
    if (meter_must_stop(&s->meter)) return 0;
    s->meter.counters.interior++;

    State children[GAME_MAX_MOVES];
    int glances[GAME_MAX_MOVES];
    MoveList moves;
    game_moves(rules, state, &moves);
    for (Move move; best < beta && moves_next(&moves, &move);) {
        game_play(rules, state, move, &children[count]);
        const bool is_finished = foresee_at_sight(s, &children[count], &glances[count]);
        if (game_turn_passed(state, &children[count])) glances[count] = -glances[count];
        if (depth == 1 || is_finished)
            best = score_max(best, glances[count]);
        else
            count++;
    }
    while (count && best < beta) {
        int next = 0;
        for (int i = 1; i < count; i++)
            next = glances[i] > glances[next] ? i : next;
        best = score_max(best, foresee_child(s, state, &children[next], depth - 1,
                                             score_max(alpha, best), beta));
        children[next] = children[--count], glances[next] = glances[count];
    }
    return best;
}

/* The first threshold to ask about. */
static inline Score foresee_value(Search *s, const State *state, int plies_left) {
    return score_of_margin(
        foresee(s, state, plies_left / 4, -FORESIGHT_INFINITE, FORESIGHT_INFINITE) / PATTERN_POINT);
}

/* What to add to a child's game_promise. Deeper looks weigh more. Moves that are far worse than the
 * threshold, or than `best` so far, or far better than is needed, are not told apart. */
ALWAYS_INLINE int foresee_promise(Search *s, const State *state, const State *child, int plies_left,
                                  Score threshold, int *best) {
    const int depth = score_min(score_max(0, (plies_left - FORESIGHT_PLIES - 1) / 2), 10),
              needed = foresight_guesses(s, plies_left)
                           ? PATTERN_POINT * score_margin_needed(threshold)
                           : 0,
              hopeless = score_max(needed - 8 * PATTERN_POINT, *best - 16 * PATTERN_POINT),
              ample = needed + 32 * PATTERN_POINT;
    const int value = score_min(foresee_child(s, state, child, depth, hopeless, ample), ample);
    *best = score_max(*best, value);
    return value * (2 + depth);
}

/* ProbCut (Buro, 1995). True, with a bound that is only likely, if both a glance and a short search
 * put the position on one side of the threshold, the latter by `doubt` points. */
ALWAYS_INLINE bool foresee_bound(Search *s, const State *state, int plies_left, Score threshold,
                                 int doubt, Score *bound) {
    int needed = score_margin_needed(threshold), glance;
    needed += (GAME_MARGIN_STEP - needed % GAME_MARGIN_STEP) % GAME_MARGIN_STEP;
    const int depth = plies_left / 2 - 4,
              edge = PATTERN_POINT * needed - PATTERN_POINT * GAME_MARGIN_STEP / 2;
    foresee_at_sight(s, state, &glance);
    const bool looks_above = glance >= edge;
    const int bar = looks_above ? edge + PATTERN_POINT * doubt : edge - PATTERN_POINT * doubt + 1;
    *bound = score_of_margin(looks_above ? needed : needed - GAME_MARGIN_STEP);
    return (foresee(s, state, depth, bar - 1, bar) >= bar) == looks_above;
}
