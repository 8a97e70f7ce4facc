#include "apps/library/game.h"

#include <stdlib.h>

#include "apps/library/guard.h"
#include "base/memory.h"
#include "harness/formats/board/board.h"
#include "harness/model/dice.h"
#include "harness/own/own.h"

typedef struct {
    PlymeterGame *game;
    const char *text;
} Call;

_Static_assert(PLYMETER_VERSION_MAJOR == PROJECT_MAJOR && PLYMETER_VERSION_MINOR == PROJECT_MINOR,
               "plymeter.h must have the version of CMakeLists.txt");

const char *plymeter_version(void) { return PLYMETER_VERSION; }

static void describe_position(PlymeterGame *game) {
    Move moves[MAX_MOVES];
    game->move_count = position_moves(&game->position, moves);
    for (int i = 0; i < game->move_count; i++)
        game->moves[i] = position_name_move(&game->position, moves[i]);
    char *label = position_label(&game->position);
    free(game->label);
    game->label = label;
}

static bool set_position(void *context, Error *error) {
    const Call *call = context;
    if (!call->game || !call->text) return error_set(error, "the game or the position is NULL");
    Position position;
    if (!position_parse(&call->game->variant, call->text, &position, NULL, error)) {
        position_close(&position);
        return false;
    }
    position_close(&call->game->position);
    call->game->position = position;
    describe_position(call->game);
    return true;
}

bool plymeter_set_position(PlymeterGame *game, const char *position, PlymeterError *error) {
    return guard_run(set_position, &(Call){game, position}, error);
}

static bool open_game(void *context, Error *error) {
    Call *call = context;
    if (!call->text) return error_set(error, "the game's name is NULL");
    call->game = memory_zeroed(1, sizeof *call->game);
    if (!own_variant_open(call->text, &call->game->variant, error)) return false;
    return set_position(&(Call){.game = call->game, .text = ""}, error);
}

PlymeterGame *plymeter_game_open(const char *game, PlymeterError *error) {
    Call call = {.text = game};
    if (guard_run(open_game, &call, error)) return call.game;
    plymeter_game_close(call.game);
    return NULL;
}

void plymeter_game_close(PlymeterGame *game) {
    if (!game) return;
    position_close(&game->position);
    variant_close(&game->variant);
    free(game->label);
    free(game->board);
    free(game);
}

const char *plymeter_position(const PlymeterGame *game) { return game->label; }
int plymeter_move_count(const PlymeterGame *game) { return game->move_count; }
int plymeter_mover(const PlymeterGame *game) { return position_mover(&game->position); }

double plymeter_move_chance(const PlymeterGame *game, int index) {
    if (!position_awaits_roll(&game->position)) return 0;
    Rolls rolls;
    rolls_of(&game->variant, position_state(&game->position), &rolls);
    return index >= 0 && index < rolls.count ? rolls.weights[index] / (double)rolls.total_weight
                                             : 0;
}

const char *plymeter_move_name(const PlymeterGame *game, int index) {
    return index >= 0 && index < game->move_count ? game->moves[index].text : NULL;
}

PlymeterOutcome plymeter_outcome(const PlymeterGame *game) {
    Score score;
    return position_finished(&game->position, &score) ? outcome_of(score) : PLYMETER_UNKNOWN;
}

static bool print_board(void *context, Error *error) {
    PlymeterGame *game = context;
    if (!game) return error_set(error, "the game is NULL");
    char *board = game->variant.game->info->print_board
                      ? board_text(&game->variant, position_state(&game->position))
                      : memory_printf("%s", "");
    free(game->board);
    game->board = board;
    return true;
}

const char *plymeter_board(PlymeterGame *game, PlymeterError *error) {
    return guard_run(print_board, game, error) ? game->board : NULL;
}

int32_t plymeter_evaluate(const PlymeterGame *game) {
    const Variant *variant = &game->variant;
    const State *state = position_state(&game->position);
    Score score; /* counted from the position that was set, so that a quicker win is worth more */
    const int ply = game->position.plies < MAX_DEPTH ? game->position.plies : MAX_DEPTH;
    if (variant->game->finished(variant->rules, state, ply, &score)) return score;
    return variant->game->evaluate(variant->rules, state);
}

static bool play(void *context, Error *error) {
    const Call *call = context;
    if (!call->game || !call->text) return error_set(error, "the game or the move is NULL");
    if (!call->game->move_count) return error_set(error, "the game is over");
    Move move;
    if (!position_parse_move(&call->game->position, call->text, &move, error)) return false;
    position_play(&call->game->position, move);
    describe_position(call->game);
    return true;
}

bool plymeter_play(PlymeterGame *game, const char *move, PlymeterError *error) {
    return guard_run(play, &(Call){game, move}, error);
}

static bool undo(void *context, Error *error) {
    PlymeterGame *game = context;
    if (!game || !game->position.plies)
        return error_set(error, "no move was played since the position was set");
    position_undo(&game->position);
    describe_position(game);
    return true;
}

bool plymeter_undo(PlymeterGame *game, PlymeterError *error) {
    return guard_run(undo, game, error);
}
