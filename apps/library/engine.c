/* The library's engines and searches. */
#include <stdlib.h>

#include "apps/library/game.h"
#include "apps/library/guard.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "harness/players/measure/proof.h"
#include "harness/players/own/loading.h"
#include "harness/players/player.h"

struct PlymeterEngine {
    const PlymeterGame *game;
    Entrant entrant;
    Player player;
    uint64_t seed;
    bool needs_restart; /* an external engine has failed */
};

typedef struct {
    PlymeterEngine *engine;
    const PlymeterGame *game;
    const char *text;
    uint64_t seed;
    PlymeterLimits limits;
    PlymeterResult *result;
} Call;

static bool reset(void *context, Error *error) {
    const Call *call = context;
    if (!call->engine) return error_set(error, "the engine is NULL");
    call->engine->seed = call->seed;
    call->engine->needs_restart = !player_new_game(&call->engine->player, error);
    return !call->engine->needs_restart;
}

bool plymeter_engine_reset(PlymeterEngine *engine, uint64_t seed, PlymeterError *error) {
    return guard_run(reset, &(Call){.engine = engine, .seed = seed}, error);
}

static bool open_engine(void *context, Error *error) {
    Call *call = context;
    if (!call->game || !call->text) return error_set(error, "the game or the engine is NULL");
    PlymeterEngine *engine = memory_zeroed(1, sizeof *engine);
    call->engine = engine;
    engine->game = call->game;
    if (!entrant_parse(call->text, &engine->entrant, error)) return false;
    if (!entrant_load(&engine->entrant, &call->game->variant, error)) return false;
    if (!player_open(&engine->entrant, &call->game->variant, &engine->player, error)) return false;
    return reset(call, error);
}

PlymeterEngine *plymeter_engine_open(const PlymeterGame *game, const char *engine,
                                     PlymeterError *error) {
    Call call = {.game = game, .text = engine, .seed = 1};
    if (guard_run(open_engine, &call, error)) return call.engine;
    plymeter_engine_close(call.engine);
    return NULL;
}

static bool close_engine(void *context, Error *error UNUSED) {
    PlymeterEngine *engine = context;
    player_close(&engine->player);
    entrant_close(&engine->entrant);
    free(engine);
    return true;
}

void plymeter_engine_close(PlymeterEngine *engine) {
    if (engine) guard_run(close_engine, engine, NULL);
}

static PlymeterResult result_of(const Position *position, const Decision *decision) {
    const SearchResult *found = &decision->result;
    const Proof proof = proof_of(position, found);
    PlymeterResult result = {.depth = found->depth,
                             .has_value = found->has_value,
                             .has_score = proof.has_score,
                             .value = found->has_value ? found->value : 0,
                             .score = proof.score,
                             .outcome =
                                 *proof.outcome ? outcome_of(found->value) : PLYMETER_UNKNOWN,
                             .nodes = counters_nodes(&found->counters),
                             .leaves = found->counters.leaves,
                             .seconds = decision->seconds,
                             .expected = proof.share};
    Move moves[MAX_MOVES];
    result.best_index = position_moves(position, moves) - 1;
    while (result.best_index >= 0 && moves[result.best_index] != found->move)
        result.best_index--;

    /* A long capture of checkers is named by its first and last squares too. */
    const MoveName name = position_name_move(position, found->move);
    const char *last = strlen(name.text) < sizeof result.best_move ? NULL : strrchr(name.text, 'x');
    const Phrase fitted = last ? phrase("%.*s%s", (int)strcspn(name.text, "x"), name.text, last)
                               : phrase("%s", name.text);
    if (strlen(fitted.text) < sizeof result.best_move)
        memcpy(result.best_move, fitted.text, strlen(fitted.text));
    return result;
}

static bool search(void *context, Error *error) {
    static const double PATIENCE_SECONDS = 60; /* with an external engine, beyond its time limit */
    const Call *call = context;
    PlymeterEngine *engine = call->engine;
    if (!engine || !call->result) return error_set(error, "the engine or the result is NULL");
    const Position *position = &engine->game->position;
    const Limits limits = {
        .depth = call->limits.depth, .nodes = call->limits.nodes, .seconds = call->limits.seconds};
    if (!limits_check(limits, error)) return false;
    if (!entrant_check_bounded(&engine->entrant, position->variant, limits, "a limit", error))
        return false;
    if (!player_check_position(&engine->entrant, position, error)) return false;
    if (engine->needs_restart) {
        Call restart = {.engine = engine, .seed = engine->seed};
        if (!reset(&restart, error)) return false;
    }

    const double patience = entrant_limits(&engine->entrant, limits).seconds + PATIENCE_SECONDS;
    const Turn turn = {.limits = limits, .seed = engine->seed, .patience = patience};
    const Decision decision = player_think(&engine->player, position, turn);
    engine->needs_restart = decision.forfeit != REASON_NORMAL;
    if (engine->needs_restart) return player_fail(&engine->player, "", error);
    *call->result = result_of(position, &decision);
    return true;
}

bool plymeter_search(PlymeterEngine *engine, PlymeterLimits limits, PlymeterResult *result,
                     PlymeterError *error) {
    return guard_run(search, &(Call){.engine = engine, .limits = limits, .result = result}, error);
}
