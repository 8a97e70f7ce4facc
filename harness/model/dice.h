/* The rolls of a position that awaits one, and seeded dice to throw. To a Position a roll is one
 * more step, which is played, named and taken back as a move is. */
#pragma once

#include "games/chance.h"
#include "harness/model/position.h"

/* The Scores by which a mean of floats may differ from ours, which is rounded at every roll. */
enum { MEAN_TOLERANCE = 10 };

static inline bool variant_has_chance(const Variant *variant) {
    return variant->game->has_chance(variant->rules, NULL);
}

/* Its scores are chances to win, as games/chance.h has them. */
static inline bool variant_scores_chances(const Variant *variant) {
    return variant->game->scoring != SCORING_RAW && variant_has_chance(variant);
}

/* A written tree may have chance nodes although its game has none. */
bool position_has_chance(const Position *position);

/* With chance: the Score that users see as 1. */
double position_score_unit(const Position *position, const Evaluation *evaluation);

/* False once the game is over. */
bool position_awaits_roll(const Position *position);

/* Of the step that was made after `ply` others. */
bool position_has_rolled(const Position *position, int ply);

typedef struct {
    int count;
    int64_t total_weight;
    Move moves[MAX_ROLLS];
    int weights[MAX_ROLLS];
} Rolls;

/* Of a state that awaits a roll. */
void rolls_of(const Variant *variant, const State *state, Rolls *rolls);

/* Until a player is to move, or the game is over. */
void position_roll_at_random(Position *position, Random *random);

/* The dice of one game, from one of its positions on. */
typedef struct {
    uint64_t seed;
    int earlier_rolls[2];
} Dice;

Dice dice_from(const Position *position, uint64_t seed);

/* The roll that is due. Each side's nth is the same whatever has been played, so two games with one
 * seed have the same luck. */
Move dice_throw(const Dice *dice, const Position *position);

/* For all that players are told. It keeps too little of the seed to give the dice away. */
static inline uint64_t dice_seed_for_players(const Variant *variant, uint64_t seed) {
    return variant_has_chance(variant) ? hash_mix(seed) >> 48 : seed;
}
