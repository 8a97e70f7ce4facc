#include "harness/players/player.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/stack.h"
#include "engines/support/threads.h"
#include "harness/players/external/protocol.h"

bool player_check_game(const Entrant *entrant, const Variant *variant, Error *error) {
    if (entrant->protocol) return external_check_game(entrant, variant, error);
    const Game *own_game = ENGINE_GAMES[entrant->engine];
    if (own_game && own_game->info != variant->game->info)
        return error_set(error, "%s cannot play %s: it is written for %s", entrant->label,
                         variant->label, own_game->info->name);
    const Engine *engine = variant->engines[entrant->engine];
    const GameTraits traits = game_traits(variant->game);
    const char *reason = engine->declines ? engine->declines(&traits) : NULL;
    if (reason)
        return error_set(error, "%s cannot play %s: %s", entrant->label, variant->label, reason);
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
    player->engine = variant->engines[entrant->engine];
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
    const bool ok =
        entrant_parse(text, entrant, error) && player_open(entrant, variant, player, error);
    player->own_entrant = entrant;
    return ok;
}

Player player_withheld(const Entrant *entrant) {
    return (Player){.entrant = entrant, .engine = entrant_engine(entrant)};
}

void player_close(Player *player) {
    if (player->memory) player->engine->destroy(player->memory);
    if (player->external) external_close(player->external);
    if (player->own_entrant) entrant_close(player->own_entrant);
    free(player->own_entrant);
    *player = (Player){0};
}

void player_forget(Player *player) {
    if (player->engine->reset) player->engine->reset(player->memory);
}

bool player_new_game(Player *player, Error *error) {
    player_forget(player);
    if (!player->external) return true;
    if (external_new_game(player->external, error)) return true;
    return error_prefix(error, "%s", player->entrant->label);
}

Decision player_think(Player *player, const Position *position, Turn turn) {
    if (player_is_withheld(player))
        return (Decision){.result = {.move = MOVE_NONE, .timed_out = true},
                          .forfeit = REASON_RESIGN};
    turn = entrant_turn(player->entrant, turn);
    SearchResult result = {.move = MOVE_NONE,
                           .has_value = true,
                           .is_complete = true,
                           .depth = turn.limits.depth,
                           .counters = {.leaves = 1}};
    const bool is_finished = !turn.plays_on && position_finished(position, &result.value);
    if (player->external && !is_finished)
        return external_think(player->external, position, turn, &player->fault);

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
                             .evaluation = entrant_evaluation(player->entrant, position->variant),
                             .seed = hash_pair(turn.seed, position_key(position))};
    const Engine *engine =
        turn.observer ? position->variant->observed[player->entrant->engine] : player->engine;
    completeness_try(&player->counting, position->variant, player->entrant->engine, &request);
    const double start = clock_seconds();
    if (!is_finished) result = engine->search(&request);
    const double seconds = clock_seconds() - start;
    if (!is_finished)
        completeness_review(position->variant, player->entrant->engine, &request, &result);
    return (Decision){.result = result, .seconds = seconds};
}

Decision player_think_after(Player *player, Position *position, Move move, Turn turn) {
    position_play(position, move);
    Decision decision = player_think(player, position, turn);
    decision.result.value = position_value_of_last_move(position, decision.result.value);
    position_undo(position);
    return decision;
}

bool player_search_once(const Entrant *entrant, const Position *position, Turn turn,
                        SearchResult *result, Error *error) {
    Player player;
    const bool ok = player_open(entrant, position->variant, &player, error);
    if (ok) *result = player_think(&player, position, turn).result;
    player_close(&player);
    return ok;
}

const char *player_warnings(Player *player) {
    return player->external ? draft_text(&player->external->warnings) : "";
}
