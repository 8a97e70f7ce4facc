#include "harness/players/measure/proof.h"

#include "base/wording.h"

/* True where a game's `score` is the same for every win. */
static bool scores_only_outcomes(const Position *position) {
    const Variant *variant = position->variant;
    int (*score)(const Rules *, const State *, Score) = variant->game->info->score;
    return variant->game->scoring == SCORING_WINS &&
           score(variant->rules, position_state(position), score_win_in(1)) ==
               score(variant->rules, position_state(position), score_win_in(3));
}

Proof proof_of(const Position *position, const SearchResult *result) {
    const Variant *variant = position->variant;
    const Scoring scoring = variant->game->scoring;
    const bool is_decided = scoring != SCORING_RAW && score_is_decided(result->value);
    if (!result->has_value || !(result->is_complete || is_decided)) return (Proof){.outcome = ""};

    Proof proof = {.outcome = result->value > 0   ? TRANSLATABLE("win")
                              : result->value < 0 ? TRANSLATABLE("loss")
                                                  : TRANSLATABLE("draw")};
    /* Beyond the horizon a win may be larger, but it cannot be quicker. */
    proof.has_score = result->is_complete || scoring == SCORING_WINS;
    proof.only_outcome =
        result->proves_only_outcome && result->value && !scores_only_outcomes(position);
    proof.has_score &= !proof.only_outcome;
    if (proof.has_score)
        proof.score =
            variant->game->info->score(variant->rules, position_state(position), result->value);
    return proof;
}

/* A move that the file has scored can be judged without a proof. */
static Agreement judge_move(const Answers *answers, Move move) {
    const Answers own = answers_for_move(answers, move, false);
    return !own.has_score                ? ANSWER_UNPROVED
           : own.score == answers->score ? ANSWER_RIGHT
                                         : ANSWER_WRONG;
}

Agreement proof_against(const Proof *proof, const Answers *answers, Move move) {
    if (answers->has_score && proof->only_outcome)
        return answers->score && (answers->score > 0) == (*proof->outcome == 'w') ? ANSWER_RIGHT
                                                                                  : ANSWER_WRONG;
    if (answers->has_score && !proof->has_score) return judge_move(answers, move);
    if (!answers->has_score && !answers->best_move_count) return ANSWER_UNPROVED;
    const bool is_best = !answers->best_move_count || answers_has_best_move(answers, move);
    if (!is_best && proof->only_outcome) return ANSWER_UNPROVED; /* it may only be slower */
    return is_best && (!answers->has_score || answers->score == proof->score) ? ANSWER_RIGHT
                                                                              : ANSWER_WRONG;
}
