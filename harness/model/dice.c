#include "harness/model/dice.h"

#include "games/gauge.h"

bool position_has_chance(const Position *position) {
    return position->variant->game->has_chance(position->variant->rules, position_state(position));
}

double position_score_unit(const Position *position, const Evaluation *evaluation) {
    const Game *game = position->variant->game;
    if (game->scoring != SCORING_RAW)
        return SCORE_SURE / (evaluation->weights ? evaluation->weights->gauge.unit : 1);
    return game->info->score_unit ? game->info->score_unit(position_state(position)) : 1;
}

bool position_awaits_roll(const Position *position) {
    return position->variant->game->awaits_roll(position_state(position)) &&
           !position_is_over(position);
}

bool position_has_rolled(const Position *position, int ply) {
    return position->variant->game->awaits_roll(position->steps[ply].state);
}

void rolls_of(const Variant *variant, const State *state, Rolls *rolls) {
    Move moves[MAX_MOVES];
    rolls->count = score_min(variant->game->moves(variant->rules, state, moves), MAX_ROLLS);
    rolls->total_weight = 0;
    for (int i = 0; i < rolls->count; i++) {
        rolls->moves[i] = moves[i];
        rolls->weights[i] = variant->game->roll_weight(variant->rules, state, moves[i]);
        rolls->total_weight += rolls->weights[i];
    }
}

static Move random_roll(const Position *position, Random *random) {
    Rolls rolls;
    rolls_of(position->variant, position_state(position), &rolls);
    int lot = random_below(random, (int)rolls.total_weight);
    for (int i = 0; i < rolls.count; i++) {
        lot -= rolls.weights[i];
        if (lot < 0) return rolls.moves[i];
    }
    return MOVE_NONE;
}

void position_roll_at_random(Position *position, Random *random) {
    while (position_awaits_roll(position))
        position_play(position, random_roll(position, random));
}

Dice dice_from(const Position *position, uint64_t seed) {
    const int *rolls = position->steps[position->plies].rolls;
    return (Dice){seed, {rolls[0], rolls[1]}};
}

Move dice_throw(const Dice *dice, const Position *position) {
    const int side = position_mover(position);
    const uint64_t earlier =
        (uint64_t)(position->steps[position->plies].rolls[side] - dice->earlier_rolls[side]);
    return random_roll(position, &(Random){hash_pair(dice->seed, 2 * earlier + (uint64_t)side)});
}
