/* Scores in a game with dice, where they are averaged and not only compared.
 *
 * A Score there is an expected result: SCORE_SURE for a win, 0 for an even chance, and
 * -SCORE_SURE for a loss. An outcome that no roll can change is SCORE_WIN, with no distance in it.
 * A mean is a rising function of an exact integer sum, so engines that prune agree exactly with
 * those that do not. */
#pragma once

#include "games/types.h"

enum { SCORE_SURE = SCORE_DECIDED };

/* A position's weights add up to at most this, so that no sum overflows. */
enum { MOST_TOTAL_WEIGHT = 1 << 30 };

/* What a score counts for in a sum. */
ALWAYS_INLINE Score chance_term(Scoring scoring, Score score) {
    if (scoring == SCORING_RAW) return score;
    return score_max(-SCORE_SURE, score_min(score, SCORE_SURE));
}

/* The mean of terms whose weighted sum this is. Only wins alone make a win. */
ALWAYS_INLINE Score chance_mean(Scoring scoring, int64_t sum, int64_t total_weight) {
    const int64_t size = sum < 0 ? -sum : sum;
    Score mean = (Score)((size + total_weight / 2) / total_weight);
    if (scoring != SCORING_RAW && mean >= SCORE_SURE)
        mean = size == SCORE_SURE * total_weight ? SCORE_WIN : SCORE_SURE - 1;
    return sum < 0 ? -mean : mean;
}

/* The least sum whose mean reaches a threshold above 0. */
ALWAYS_INLINE int64_t chance_sum_to_lead(Scoring scoring, int64_t threshold, int64_t total_weight) {
    if (scoring != SCORING_RAW && threshold >= SCORE_SURE)
        return SCORE_SURE * total_weight + (threshold > SCORE_WIN);
    return threshold * total_weight - total_weight / 2;
}

/* The same for any threshold. */
ALWAYS_INLINE int64_t chance_sum_needed(Scoring scoring, int64_t threshold, int64_t total_weight) {
    if (threshold > 0) return chance_sum_to_lead(scoring, threshold, total_weight);
    return 1 - chance_sum_to_lead(scoring, 1 - threshold, total_weight);
}

/* The mover's expected share of the points, from 0 to 1. */
static inline double chance_share(Score score) {
    return 0.5 + 0.5 * chance_term(SCORING_WINS, score) / SCORE_SURE;
}

/* An estimate, from an expected result between -1 and 1. It stays short of a sure one. */
ALWAYS_INLINE Score chance_score(double result) {
    const double scaled = __builtin_fabs(result) * SCORE_SURE + 0.5;
    const Score size = scaled < SCORE_SURE ? (Score)scaled : SCORE_SURE - 1;
    return result < 0 ? -size : size;
}

/* The expected result of a lead of any size, where a lead of 100 wins three games in four. */
ALWAYS_INLINE double chance_of_lead(double lead) {
    return lead / __builtin_sqrt(lead * lead + 3 * 100 * 100);
}
