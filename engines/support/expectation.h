/* What is known of a chance node while its rolls are searched (Ballard, 1983).
 *
 * Each roll's value lies between two bounds, at first the game's worst and best. Their weighted
 * sums bound the node's value. Once that is outside the window, the other rolls need no search. */
#pragma once

#include "games/game.h"

typedef struct {
    Move move;
    int weight;
    Score low, high;
} Roll;

typedef struct {
    int64_t total_weight;
    int64_t low, high;   /* the weighted sums of the rolls' bounds */
    int64_t alpha, beta; /* the window, as such sums */
    int count;
    Roll rolls[GAME_MAX_ROLLS];
} Expectation;

ALWAYS_INLINE void expectation_open(Expectation *e, const Rules *rules, const State *state,
                                    int64_t alpha, int64_t beta) {
    const Bounds range = game_range(rules, state);
    MoveList rolls;
    game_moves(rules, state, &rolls);
    e->count = 0;
    e->total_weight = 0;
    for (Move roll; moves_next(&rolls, &roll);) {
        const int weight = game_roll_weight(rules, state, roll);
        e->rolls[e->count++] = (Roll){roll, weight, range.low, range.high};
        e->total_weight += weight;
    }
    ASSUME(e->total_weight > 0);
    e->low = range.low * e->total_weight;
    e->high = range.high * e->total_weight;
    e->alpha = -chance_sum_needed(GAME_SCORING, -alpha, e->total_weight);
    e->beta = chance_sum_needed(GAME_SCORING, beta, e->total_weight);
}

/* True if the value is outside the window, whatever the rolls are still found to be worth. */
ALWAYS_INLINE bool expectation_is_cut(const Expectation *e) {
    return e->high <= e->alpha || e->low >= e->beta;
}

/* The values of a roll that would cut the node: `low` or less, and `high` or more. Each is brought
 * `margin` closer to the other. The node is not cut yet. */
ALWAYS_INLINE Bounds expectation_window(const Expectation *e, const Roll *roll, int margin) {
    const int64_t fall = (e->high - e->alpha + roll->weight - 1) / roll->weight - margin;
    const int64_t rise = (e->beta - e->low + roll->weight - 1) / roll->weight - margin;
    const int64_t width = (int64_t)roll->high - roll->low;
    return (Bounds){fall < width ? (Score)(roll->high - fall) : roll->low,
                    rise < width ? (Score)(roll->low + rise) : roll->high};
}

/* The roll is worth at least this. */
ALWAYS_INLINE void expectation_raise(Expectation *e, Roll *roll, Score score) {
    const Score low = score_max(roll->low, score_min(score, roll->high));
    e->low += ((int64_t)low - roll->low) * roll->weight;
    roll->low = low;
}

/* Takes the score of a search in the roll's window. If that is only a bound, it cuts the node. */
ALWAYS_INLINE void expectation_settle(Expectation *e, Roll *roll, Score score) {
    expectation_raise(e, roll, score);
    e->high -= ((int64_t)roll->high - roll->low) * roll->weight;
    roll->high = roll->low;
}

/* A bound after a cut; else exact, once every roll is settled. */
ALWAYS_INLINE Score expectation_value(const Expectation *e) {
    return chance_mean(GAME_SCORING, e->high <= e->alpha ? e->high : e->low, e->total_weight);
}
