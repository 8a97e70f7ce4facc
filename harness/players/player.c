#include "harness/players/player.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/stack.h"
#include "base/text.h"
#include "engines/support/threads.h"
#include "harness/model/dice.h"
#include "harness/players/before_roll.h"
#include "harness/players/external/protocol.h"
#include "harness/players/own/loading.h"

/* `state` is NULL for the game as a whole. */
static bool check_traits(const Entrant *entrant, const Variant *variant, const State *state,
                         Error *error) {
    const Engine *engine = entrant_engine(entrant);
    const GameTraits traits = game_traits(variant->game, variant->rules, state);
    const char *reason = engine->declines ? engine->declines(&traits) : NULL;
    if (!reason && traits.has_chance && !entrant_is_python(entrant) &&
        entrant_overlooks_dice(entrant))
        reason = "it calls game_play, but never game_awaits_roll, so it would choose its own dice";
    return !reason ||
           error_set(error, "%s cannot play %s: %s", entrant->label, variant->label, reason);
}

bool player_check_position(const Entrant *entrant, const Position *position, Error *error) {
    if (entrant->protocol) return external_check_position(entrant, position, error);
    return check_traits(entrant, position->variant, position_state(position), error);
}

bool player_check_game(const Entrant *entrant, const Variant *variant, Error *error) {
    if (entrant->protocol) return external_check_game(entrant, variant, error);
    const Game *own_game = entrant->own ? NULL : ENGINE_GAMES[entrant->engine];
    if (own_game && own_game->info != variant->game->info)
        return error_set(error, "%s cannot play %s: it is written for %s", entrant->label,
                         variant->label, own_game->info->name);
    if (!check_traits(entrant, variant, NULL, error)) return false;
    if (entrant->evaluation.path && variant->game->scoring == SCORING_RAW)
        return error_set(error, "%s: %s has its values in its leaves, and takes no evaluation",
                         entrant->label, variant->label);
    const bool wants_patterns = entrant_option(entrant, OPTION_IS_EVALUATION, 0) == EVAL_PATTERNS;
    if (wants_patterns && !variant->game->has_patterns(variant->rules))
        return error_set(error,
                         "%s: %s has no trained evaluation; of the built-in games, only othello of "
                         "size 8 has one",
                         entrant->label, variant->label);
    return true;
}

static bool open_external(Player *player, const Variant *variant, Error *error) {
    player->engine = entrant_engine(player->entrant);
    if (!threads_check_unbound(error)) return false;
    player->external = external_open(player->entrant, variant, error);
    return player->external != NULL;
}

static bool open_built_in(Player *player, const Variant *variant, Error *error) {
    const Entrant *entrant = player->entrant;
    player->engine = entrant_find_engine(entrant, variant, false, error);
    if (!player->engine || !evaluator_open(&player->evaluator, entrant, variant, error))
        return false;
    if (entrant_is_python(entrant))
        return entrant_create_script(entrant, variant, &player->memory, error);
    if (!threads_check(entrant_threads(entrant), error)) return false;
    if (!stack_check_threads(entrant_threads(entrant), error)) return false;
    if (!player->engine->create) return true;
    return player->engine->create(entrant->options, &player->memory, error);
}

bool player_open(const Entrant *entrant, const Variant *variant, Player *player, Error *error) {
    *player = (Player){.entrant = entrant};
    if (!player_check_game(entrant, variant, error)) return false;
    const bool ok = entrant->protocol ? open_external(player, variant, error)
                                      : open_built_in(player, variant, error);
    return ok || error_prefix(error, "%s", entrant->label);
}

bool player_open_named(const char *text, const Variant *variant, Player *player, Error *error) {
    *player = (Player){0};
    Entrant *entrant = memory_zeroed(1, sizeof *entrant);
    const bool ok = entrant_parse(text, entrant, error) && entrant_check_no_clock(entrant, error) &&
                    entrant_load(entrant, variant, error) &&
                    player_open(entrant, variant, player, error);
    player->own_entrant = entrant;
    return ok;
}

static bool take_entrant(Player *player, const Entrant *entrant, const Variant *variant,
                         Error *error) {
    const bool keeps_memory =
        !entrant_is_python(entrant) &&
        memcmp(entrant->options, player->entrant->options, sizeof entrant->options) == 0;
    player->entrant = entrant;
    if (player->external) return external_change_entrant(player->external, entrant, error);
    if (entrant->protocol) { /* it is withheld */
        *player = player_withheld(entrant);
        return true;
    }
    evaluator_close(&player->evaluator);
    if (keeps_memory) return evaluator_open(&player->evaluator, entrant, variant, error);
    if (player->memory) player->engine->destroy(player->memory);
    *player = (Player){.entrant = entrant};
    return open_built_in(player, variant, error);
}

static void free_entrant(Entrant *entrant) {
    if (entrant) entrant_close(entrant);
    free(entrant);
}

bool player_change_values(Player *player, const char *text, const Variant *variant, Error *error) {
    if (strcmp(player->entrant->spec, text) == 0) return true;
    Entrant *entrant = memory_zeroed(1, sizeof *entrant);
    const bool is_parsed = entrant_parse(text, entrant, error);
    if (is_parsed) entrant_share_sources(entrant, player->entrant);
    if (!is_parsed || !entrant_load(entrant, variant, error)) {
        free_entrant(entrant);
        return false;
    }
    Entrant *earlier = player->own_entrant;
    const bool ok = take_entrant(player, entrant, variant, error);
    player->own_entrant = entrant;
    free_entrant(earlier);
    return ok;
}

bool player_prepare_observer(Player *player, const Variant *variant, Error *error) {
    player->observed = entrant_find_engine(player->entrant, variant, true, error);
    return player->observed;
}

Player player_withheld(const Entrant *entrant) {
    return (Player){.entrant = entrant, .engine = entrant_engine(entrant)};
}

void player_close(Player *player) {
    if (player->memory) player->engine->destroy(player->memory);
    evaluator_close(&player->evaluator);
    if (player->external) external_close(player->external);
    free_entrant(player->own_entrant);
    *player = (Player){0};
}

static void clear_memory(Player *player) {
    if (player->engine->reset) player->engine->reset(player->memory);
}

void player_forget(Player *player) {
    clear_memory(player);
    evaluator_reset(&player->evaluator);
}

bool player_new_game(Player *player, Error *error) {
    player_forget(player);
    if (!player->external) return true;
    if (external_new_game(player->external, error)) return true;
    return error_prefix(error, "%s", player->entrant->label);
}

/* Python gives numbers itself, and a Monte Carlo engine has a scale of its own. */
static void read_value(const Player *player, const Position *position, SearchResult *result) {
    const bool has_depth = promise_has_depth(promise_of(player->engine));
    if (!position_has_chance(position)) {
        if (has_depth && !entrant_is_python(player->entrant))
            evaluator_read(&player->evaluator, result);
    } else if (has_depth || variant_scores_chances(position->variant)) {
        evaluator_read_chance(&player->evaluator, position, result);
    }
}

typedef struct {
    const Player *player;
    const Position *position;
    const Listener *listener;
} Relay;

static void relay_iteration(void *context, const SearchResult *so_far) {
    const Relay *relay = context;
    SearchResult result = *so_far;
    read_value(relay->player, relay->position, &result);
    relay->listener->after_iteration(relay->listener->context, &result);
}

/* A search whose Scores lost something of the evaluation's numbers is made again with a better
 * gauge, unless a clock runs or somebody follows it. Only the last is counted and timed. */
static Decision search_exactly(Player *player, const Position *position, SearchRequest request) {
    enum { MOST_PASSES = 8 };
    const Engine *engine = request.observer ? player->observed : player->engine;
    const bool may_repeat = request.limits.seconds == 0 && !request.listener && !request.observer;
    Relay relay = {.player = player, .position = position, .listener = request.listener};
    Listener listener;
    if (request.listener && request.listener->after_iteration) {
        listener = (Listener){
            .stop = request.listener->stop, .after_iteration = relay_iteration, .context = &relay};
        request.listener = &listener;
    }
    for (int pass = 1;; pass++) {
        evaluator_begin(&player->evaluator, position, may_repeat && !request.limits.nodes);
        request.evaluation = player->evaluator.evaluation;
        request.script_failed =
            scripts_begin_search(player->entrant, position->variant, request.seed);
        const double start = clock_seconds();
        Decision decision = {.result = engine->search(&request)};
        decision.seconds = clock_seconds() - start;
        scripts_end_search(player->entrant, position->variant);
        read_value(player, position, &decision.result);
        if (request.observer || !evaluator_refit(&player->evaluator)) return decision;
        clear_memory(player);
        if (!may_repeat || pass == MOST_PASSES || decision.result.timed_out) return decision;
    }
}

/* NULL for an engine of ours, which is known to count its guesses. */
static const Engine *extension_of(const Player *player) {
    const Entrant *entrant = player->entrant;
    return entrant->own || ENGINE_IS_EXTENSION[entrant->engine] ? player->engine : NULL;
}

/* The turn has the entrant's own limits already. */
static Decision think(Player *player, const Position *position, Turn turn) {
    SearchResult finished = {.move = MOVE_NONE,
                             .has_value = true,
                             .is_complete = true,
                             .depth = turn.limits.depth,
                             .counters = {.leaves = 1}};
    if (!turn.plays_on && position_finished(position, &finished.value)) {
        if (position_has_chance(position))
            evaluator_read_chance(&player->evaluator, position, &finished);
        return (Decision){.result = finished};
    }
    if (position_awaits_roll(position)) {
        Decision mean = think_before_roll(player, position, turn, think);
        read_value(player, position, &mean.result);
        return mean;
    }
    if (player->external) {
        Decision decision = external_think(player->external, position, turn, &player->fault);
        decision.is_external = true;
        return decision;
    }

    SearchRequest request = {.rules = position->variant->rules,
                             .state = position_state(position),
                             .options = player->entrant->options,
                             .memory = player->memory,
                             .limits = {.depth = turn.limits.depth,
                                        .nodes = turn.limits.nodes,
                                        .seconds = turn_seconds(&turn)},
                             .timeout = turn.timeout,
                             .listener = turn.listener,
                             .observer = turn.observer,
                             .quiesces = entrant_quiesces(player->entrant),
                             .evaluation = player->evaluator.evaluation,
                             .position = position,
                             .seed = hash_pair(turn.seed, position_key(position))};
    /* The harness counts the guesses of an engine in Python itself. */
    if (!entrant_is_python(player->entrant))
        completeness_try(&player->counting, position->variant, extension_of(player),
                         &player->evaluator, &request);
    Decision decision = search_exactly(player, position, request);
    completeness_review(position->variant, extension_of(player), &request, &decision.result);
    return decision;
}

Decision player_think(Player *player, const Position *position, Turn turn) {
    if (player_is_withheld(player))
        return (Decision){.result = {.move = MOVE_NONE, .timed_out = true},
                          .forfeit = REASON_RESIGN};
    return think(player, position, entrant_turn(player->entrant, turn));
}

Decision player_think_after(Player *player, Position *position, Move move, Turn turn) {
    const int mover = position_mover(position);
    position_play(position, move);
    Decision decision = player_think(player, position, turn);
    decision.result.value = position_value_of_last_move(position, decision.result.value);
    if (position_mover(position) != mover) decision.result.number = -decision.result.number;
    position_undo(position);
    return decision;
}

bool player_search_once(const Entrant *entrant, const Position *position, Turn turn,
                        SearchResult *result, Error *error) {
    Player player = {0};
    const bool ok = player_check_position(entrant, position, error) &&
                    player_open(entrant, position->variant, &player, error) &&
                    (!turn.observer || player_prepare_observer(&player, position->variant, error));
    if (ok) *result = player_think(&player, position, turn).result;
    player_close(&player);
    return ok;
}

bool player_fail(const Player *player, const char *advice, Error *error) {
    const Fault *fault = &player->fault;
    return error_fail(error, "%s %s%s%s%s", player->entrant->label, fault->cause, advice,
                      *fault->errors ? "; its last words: " : "", text_tail(fault->errors, 600));
}

const char *player_warnings(Player *player) {
    if (player->external) return draft_text(&player->external->warnings);
    const double win = evaluator_exceeded_win(&player->evaluator);
    if (win > 0)
        player->warning = phrase(
            "%.60s counts a sure win as %g, and so all its larger estimates alike; with dice, "
            "give an expected result from -1 to 1\n",
            player->entrant->label, win);
    return player->warning.text;
}
