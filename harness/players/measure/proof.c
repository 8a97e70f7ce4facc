#include "harness/players/measure/proof.h"

#include <math.h>

#include "base/wording.h"
#include "harness/model/dice.h"

/* True where a game's `score` is the same for every win. */
static bool scores_only_outcomes(const Position *position) {
    const Variant *variant = position->variant;
    int (*score)(const Rules *, const State *, Score) = variant->game->info->score;
    return variant->game->scoring == SCORING_WINS &&
           score(variant->rules, position_state(position), score_win_in(1)) ==
               score(variant->rules, position_state(position), score_win_in(3));
}

static const char *outcome_of(Score value) {
    if (value > 0) return TRANSLATABLE("win");
    if (value < 0) return TRANSLATABLE("loss");
    return TRANSLATABLE("draw");
}

Proof proof_of(const Position *position, const SearchResult *result) {
    const Variant *variant = position->variant;
    const Scoring scoring = variant->game->scoring;
    const bool is_decided = scoring != SCORING_RAW && score_is_decided(result->value);
    if (!result->has_value || !(result->is_complete || is_decided))
        return (Proof){.outcome = "", .share = NAN};

    Proof proof = {.outcome = outcome_of(result->value), .share = NAN};
    if (variant_scores_chances(variant)) {
        proof.share = chance_share(result->value);
        if (!is_decided) return (Proof){.outcome = "", .share = proof.share};
    } else if (position_has_chance(position)) {
        const double number = result_number(result);
        return (Proof){.outcome = "",
                       .has_score = number == trunc(number),
                       .score = (int)number,
                       .share = NAN};
    }
    /* Beyond the horizon a win may be larger, but it cannot be quicker. */
    proof.has_score = result->is_complete || scoring == SCORING_WINS;
    proof.only_outcome =
        result->proves_only_outcome && result->value && !scores_only_outcomes(position);
    if (proof.only_outcome) proof.has_score = false;
    if (proof.has_score)
        proof.score =
            variant->game->info->score(variant->rules, position_state(position), result->value);
    return proof;
}

/* Without a proof, a move can be judged if the file has scored it, or names others as best. */
static Agreement judge_move(const Answers *answers, Move move) {
    const bool are_best_named = answers->best_move_count && !answers->move_count;
    if (are_best_named && !answers_has_best_move(answers, move)) return ANSWER_WRONG;
    const Answers own = answers_for_move(answers, move, false);
    if (!own.has_score) return ANSWER_UNPROVED;
    return own.score == answers->score ? ANSWER_RIGHT : ANSWER_WRONG;
}

Agreement proof_against(const Proof *proof, const Answers *answers, Move move) {
    static const double SHARE_TOLERANCE = 0.0001;
    if (answers->has_share && !isnan(proof->share)) {
        if (fabs(proof->share - answers->share) > SHARE_TOLERANCE) return ANSWER_WRONG;
        if (!answers->best_move_count) return ANSWER_RIGHT;
    }
    if (answers->has_score && proof->only_outcome) {
        const bool is_win = *proof->outcome == 'w';
        const bool agrees = is_win ? answers->score > 0 : answers->score < 0;
        return agrees ? ANSWER_RIGHT : ANSWER_WRONG;
    }
    if (answers->has_score && !proof->has_score) return judge_move(answers, move);
    if (!answers->has_score && !answers->best_move_count) return ANSWER_UNPROVED;
    const bool is_best = !answers->best_move_count || answers_has_best_move(answers, move);
    if (!is_best && proof->only_outcome) return ANSWER_UNPROVED; /* it may only be slower */
    const bool score_agrees = !answers->has_score || answers->score == proof->score;
    return is_best && score_agrees ? ANSWER_RIGHT : ANSWER_WRONG;
}
