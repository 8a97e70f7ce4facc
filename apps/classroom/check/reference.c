#include "apps/classroom/check/reference.h"

#include <stdlib.h>

#include "harness/model/dice.h"
#include "harness/own/own.h"

Question reference_ask(Player *minimax, Position *position, int depth) {
    const Turn turn = {.limits = {.depth = depth}};
    const SearchResult truth = player_think(minimax, position, turn).result;
    return (Question){.minimax = minimax, .position = position, .depth = depth, .truth = truth};
}

/* With dice, as Scores. */
static bool is_near_truth(const Question *question, const SearchResult *answer) {
    if (!position_has_chance(question->position))
        return result_number(answer) == result_number(&question->truth);
    const Scoring scoring = question->position->variant->game->scoring;
    const int64_t own = chance_term(scoring, answer->value);
    return llabs(own - chance_term(scoring, question->truth.value)) <= question->tolerance;
}

static SearchResult worth_of_move(const Question *question, Move move) {
    Position *position = question->position;
    const Variant *variant = position->variant;
    if (question->depth != 1) {
        const Turn turn = {.limits = {.depth = question->depth ? question->depth - 1 : 0}};
        return player_think_after(question->minimax, position, move, turn).result;
    }
    const int mover = position_mover(position);
    position_play(position, move);
    const Evaluator *evaluator = &question->minimax->evaluator;
    const State *state = position_state(position);
    const int sign = position_mover(position) == mover ? 1 : -1;
    SearchResult worth = {0};
    if (position_is_over(position))
        worth.value = position_value_of_last_move(position, 0);
    else if (position_has_chance(position))
        worth.value =
            sign * game_evaluate_with(variant->game, evaluator->evaluation, variant->rules, state);
    else
        worth.number = sign * own_game_estimate(variant, state);
    if (position_has_chance(position)) evaluator_read_chance(evaluator, position, &worth);
    position_undo(position);
    return worth;
}

static void describe_answer(const Position *position, const SearchResult *answer, char *text,
                            size_t size) {
    const int used =
        answer->has_value ? snprintf(text, size, "value %.15g, ", result_number(answer)) : 0;
    text += used;
    size -= (size_t)used;
    if (position_is_legal(position, answer->move))
        snprintf(text, size, "move %s", position_name_move(position, answer->move).text);
    else if (answer->move == MOVE_NONE)
        snprintf(text, size, "no move");
    else
        snprintf(text, size, "move number %d", answer->move);
}

/* By minimax or, where that sees too little, by a short search of the solver. A win at the distance
 * that is claimed must be one that minimax would have seen. */
static bool proof_is_true(const Question *question, const SearchResult *answer,
                          CheckResult *result) {
    enum { SOLVER_NODES = 200000 };
    const Variant *variant = question->position->variant;
    const Scoring scoring = variant->game->scoring;
    SearchResult truth = question->truth;
    if (!search_has_proved(scoring, answer)) return true;
    const bool has_distance =
        scoring == SCORING_WINS && answer->value && score_plies(answer->value) > 0;
    if (has_distance && score_plies(answer->value) <= question->depth &&
        abs(truth.value) < abs(answer->value))
        return check_fail(result, "it claims an end in %d plies, and there is none so soon",
                          score_plies(answer->value));
    Player solver = {0};
    if (!search_has_proved(scoring, &truth) &&
        player_open_named("solver:hash=1", variant, &solver, &(Error){0})) {
        const Turn turn = {.limits = {.nodes = SOLVER_NODES}};
        truth = player_think(&solver, question->position, turn).result;
    }
    player_close(&solver);
    if (!search_has_proved(scoring, &truth)) return true;
    const bool is_true = variant_scores_chances(variant)
                             ? truth.value == answer->value
                             : score_sign(truth.value) == score_sign(answer->value);
    if (!is_true)
        return check_fail(result, "its proof is false: the true value is %.15g",
                          result_number(&truth));
    return true;
}

/* The player reviews only extensions, and an engine may also be added to the checkout. */
static bool hides_guesses(const Question *question, Assurance promise, const SearchResult *answer) {
    if (answer->hides_guesses) return true;
    const Position *position = question->position;
    return promise >= ANSWER_VALUE && answer->depth == question->depth &&
           completeness_is_refuted(position->variant, position_state(position), answer);
}

static bool keeps_promise(const Question *question, Assurance promise, const SearchResult *answer,
                          CheckResult *result) {
    const SearchResult *truth = &question->truth;
    if (hides_guesses(question, promise, answer))
        return check_fail(result,
                          "it scores unfinished positions without counting them, so a guess would "
                          "pass for a proof; add each to s->meter.counters.evaluations, or leave "
                          "the leaves to search_child");
    if (promise >= ANSWER_VALUE && !answer->has_value)
        return check_fail(result, "it gives no value; an engine that has none sets only_plays");
    if (promise >= ANSWER_VALUE && !is_near_truth(question, answer))
        return check_fail(result, "the value is wrong");
    if (answer->move == MOVE_NONE) return check_fail(result, "it gives no move");
    if (!position_is_legal(question->position, answer->move))
        return check_fail(result, "there is no such move");
    if (promise == ANSWER_SOUND) return proof_is_true(question, answer, result);
    if (promise == ANSWER_LEGAL || answer->move == truth->move) return true;

    const SearchResult worth = worth_of_move(question, answer->move);
    if (!is_near_truth(question, &worth))
        return check_fail(result, "the value is right, but move %s is worth only %.15g",
                          position_name_move(question->position, answer->move).text,
                          result_number(&worth) + 0.0);
    if (promise == ANSWER_VALUE || question->tolerance) return true;
    return check_fail(result, "its move ties with an earlier one, which an exact engine plays");
}

bool question_judge(const Question *question, Assurance promise, const SearchResult *answer,
                    CheckResult *result) {
    if (keeps_promise(question, promise, answer, result)) return true;
    describe_answer(question->position, answer, result->given, sizeof result->given);
    describe_answer(question->position, &question->truth, result->expected,
                    sizeof result->expected);
    return false;
}
