#include "harness/own/trial.h"

#include <math.h>

#include "harness/model/audit.h"
#include "harness/model/dice.h"
#include "harness/own/source.h"

/* Stored runs rest on these, through the defaults. */
enum { GAMES = 24, LONGEST_GAME = 200, ALL_PLIES = 1000, DEEPEST_GROWTH = 12 };
static const double ENOUGH_OPENINGS = 3000, PYTHON_NODES = 2e4, C_NODES = 1e6;

typedef struct {
    int games, plies;
    double log_moves; /* summed over the plies */
} Survey;

static bool play_checked(Position *position, Move move, Error *error) {
    const Position before = position_at_ply(position, position->plies);
    const uint64_t key = position_key(&before);
    const int mover = position_mover(position);
    position_play(position, move);
    const Position after = position_at_ply(position, position->plies - 1);
    if (position_key(&after) != key)
        return error_fail(error, "play changes the state that it is given; it must make a new one");
    if (!position_awaits_roll(&after) && position_mover(position) == mover &&
        !position->variant->game->has_extra_turns)
        return error_fail(error, "a side moves twice running, without GAME_HAS_EXTRA_TURNS");
    return true;
}

static bool play_game(const Variant *variant, Random *random, Survey *survey, Error *error) {
    Position position;
    position_start(variant, &position);
    bool ok =
        !position_is_over(&position) || error_fail(error, "the game is over before it starts");
    while (ok && position.plies < LONGEST_GAME) {
        Move moves[MAX_MOVES];
        const int count = position_moves(&position, moves);
        ok = audit_position(&position, moves, count, error);
        if (!ok || !count) break;
        survey->log_moves += log(count);
        const Move move = position_awaits_roll(&position)
                              ? dice_throw(&(Dice){random_next(random)}, &position)
                              : moves[random_below(random, count)];
        ok = play_checked(&position, move, error);
    }
    survey->games++;
    survey->plies += position_moves_made(&position);
    if (ok && position.plies == LONGEST_GAME && !position_moves_made(&position))
        ok = error_fail(error, "one roll follows another, and no player ever moves");
    position_close(&position);
    return ok;
}

static GameDefaults defaults_of(const Survey *survey, double nodes) {
    const double length = (double)survey->plies / survey->games;
    const double log_branching = fmax(survey->log_moves / survey->plies, log(1.5));
    const double depth = fmax(2, fmin(log(nodes) / log_branching, DEEPEST_GROWTH));
    const double opening = fmin(ceil(log(ENOUGH_OPENINGS) / log_branching), length / 3);
    return (GameDefaults){.opening_plies = (int)opening,
                          .sample_plies = (int)(length / 3),
                          .growth_depth = (int)depth,
                          .solvable_plies = (int)fmax(length / 3, length - depth)};
}

bool trial_play(Variant *variant, Error *error) {
    Survey survey = {0};
    Random random = {1};
    while (survey.games < GAMES && survey.plies < ALL_PLIES)
        if (!play_game(variant, &random, &survey, error))
            return error_prefix(error, "%.300s", variant->source->path);
    survey.plies = score_max(1, survey.plies);
    if (!variant->game->info->defaults)
        variant->defaults =
            defaults_of(&survey, variant->source->is_python ? PYTHON_NODES : C_NODES);
    return true;
}
