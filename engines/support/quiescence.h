/* Quiescence: at the horizon, playing out the noisy moves, such as captures, before evaluating.
 * The mover may also decline them all, and stand pat on the evaluation. */
#pragma once

#include "engines/support/budget.h"
#include "games/game.h"

#ifdef GAME_HAS_NOISY_MOVES

enum { LONGEST_QUIESCENCE = 32 };

/* The capture, or other noisy move, with the highest hint of those not yet taken. */
static inline Move take_best_capture(Move *moves, int *hints, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = hints[i] > hints[best] ? i : best;
    hints[best] = INT32_MIN;
    return moves[best];
}

/* The position is unfinished, and not yet counted. Bounds are as in alpha-beta. */
NEVER_INLINE Score quiesce(Meter *meter, const Evaluation *evaluation, const Rules *rules,
                           const State *state, int ply, int plies_left, Score alpha, Score beta) {
    rules = game_rules(rules);
    Score best = game_evaluate_by(evaluation, rules, state);
    Move moves[GAME_MAX_MOVES];
    int hints[GAME_MAX_MOVES];
    int count = 0;
    if (best < beta && plies_left) {
        MoveList list;
        game_moves(rules, state, &list);
        for (Move move; moves_next(&list, &move);) {
            if (!game_is_noisy(rules, state, move)) continue;
            moves[count] = move;
            hints[count] = game_hint(rules, state, move, 1);
            count++;
        }
    }
    if (count && meter_must_stop(meter)) return best;
    meter->counters.evaluations++;
    if (count)
        meter->counters.interior++;
    else
        meter->counters.leaves++;

    for (int i = 0; i < count && best < beta; i++) {
        State child;
        game_play(rules, state, take_best_capture(moves, hints, count), &child);
        const bool turned = game_turn_passed(state, &child);
        alpha = score_max(alpha, best);
        Score score;
        if (game_finished(rules, &child, ply + 1, &score))
            meter->counters.leaves++;
        else
            score = quiesce(meter, evaluation, rules, &child, ply + 1, plies_left - 1,
                            turned ? -beta : alpha, turned ? -alpha : beta);
        best = score_max(best, turned ? -score : score);
    }
    return best;
}

#endif
