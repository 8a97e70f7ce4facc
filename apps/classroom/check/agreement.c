#include "apps/classroom/check/agreement.h"

#include "apps/classroom/check/isolation.h"
#include "apps/classroom/check/random_position.h"
#include "apps/classroom/check/whole_games.h"
#include "harness/model/dice.h"
#include "harness/players/external/protocol.h"
#include "harness/players/own/loading.h"

enum { LONGEST_GAME = 70, MINIMAX_NODES = 8000, PLAYING_NODES = 200, PROVING_NODES = 3000 };

/* A bot that is written for a contest counts on having a time. */
static const double BOT_SECONDS = 0.02;

static bool is_bot(const Player *player) { return player->entrant->protocol == &PROTOCOL_BOT; }

static Limits limits_for(const Player *player, const Question *question) {
    if (is_bot(player)) return (Limits){.depth = question->depth, .seconds = BOT_SECONDS};
    const Promise promise = promise_of(player->engine);
    if (!promise_has_depth(promise))
        return (Limits){.nodes = promise.answer == ANSWER_SOUND ? PROVING_NODES : PLAYING_NODES};
    /* Under a depth a solver may leave the work to another search. */
    if (promise.goes == GOES_TO_END && question->truth.is_complete) return (Limits){0};
    return (Limits){.depth = question->depth};
}

bool agreement_test(const Question *question, Player *player, const CheckPlan *plan, Move *move,
                    CheckResult *result) {
    const Turn turn = {.limits = limits_for(player, question),
                       .timeout = plan->timeout,
                       .seed = plan->seed,
                       .patience = plan->timeout};
    isolation_step(plan, question->position, turn.limits);
    const Decision decision = player_think(player, question->position, turn);
    if (move) *move = decision.result.move;
    if (decision.forfeit == REASON_RESIGN) return true;
    if (decision.forfeit != REASON_NORMAL) {
        snprintf(result->errors, sizeof result->errors, "%s", player->fault.errors);
        return check_fail(result, "%s", player->fault.cause);
    }
    if (decision.result.timed_out)
        return check_fail(result, "it gives no answer within %g s", plan->timeout);

    const bool saw_further = promise_of(player->engine).goes == GOES_TO_END &&
                             decision.result.is_complete && !question->truth.is_complete;
    const Assurance promise = saw_further ? ANSWER_LEGAL : entrant_assurance(player->entrant);
    return question_judge(question, promise, &decision.result, result);
}

bool agreement_check(const Variant *variant, Player *player, const CheckPlan *plan,
                     CheckResult *result, Error *error) {
    Player minimax;
    Random random = {plan->seed};
    bool ok = player_open_named("minimax", variant, &minimax, error);
    for (int sample = 0; ok && sample < plan->samples && !check_has_failed(result); sample++) {
        Position position = random_position(variant, &random, LONGEST_GAME);
        const Turn within_reach = {.limits = {.nodes = MINIMAX_NODES}};
        isolation_step(plan, &position, within_reach.limits);
        const SearchResult reach = player_think(&minimax, &position, within_reach).result;
        /* Minimax stops at a proof, but a file must also be right where a game ends above the
         * horizon. */
        const bool goes_past_end =
            player && player->entrant->own && search_has_proved(variant->game->scoring, &reach);
        /* Within its reach a game with many rolls may not come to the first of them. */
        const int deepest =
            score_max(reach.depth + goes_past_end, position_has_chance(&position) ? 2 : 1);
        const int depth = sample % 2 ? deepest : 1 + random_below(&random, deepest);
        Question question = reference_ask(&minimax, &position, depth);
        if (player) {
            if (entrant_is_python(player->entrant) && position_has_chance(&position))
                question.tolerance = MEAN_TOLERANCE;
            result->cases++;
            ok = player_new_game(player, error);
            if (ok && !agreement_test(&question, player, plan, NULL, result)) {
                check_locate(result, &position);
                result->limits = limits_for(player, &question);
            }
        }
        position_close(&position);
    }
    player_close(&minimax);
    if (!ok) return false;
    if (player && is_bot(player)) return whole_games_check(variant, player, plan, result, error);
    return true;
}
