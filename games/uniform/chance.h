/* The uniform tree with a chance node after every move. games/uniform.h includes it. */
#pragma once

#define GAME_HAS_CHANCE
#define GAME_CHANCE_IS_OPTIONAL
#define GAME_HAS_RANGE

enum { UNIFORM_AWAITS_ROLL = 1 << 30 };
enum { UNIFORM_RANGE = 100000 }; /* of the values under chance, either side of 0 */

/* Under chance too a node keeps its value at any depth. One move is worth as much as its parent,
 * and the others lie at random between that and the worst; in the worst order they rise evenly. */
static inline Score uniform_worth_under_chance(const Rules *rules, const State *parent, Move move,
                                               uint64_t hash) {
    const int64_t room = parent->value + UNIFORM_RANGE;
    if (rules->order == ORDER_WORST)
        return (Score)(room * (move + 1) / rules->branching) - UNIFORM_RANGE;
    const Move best =
        rules->order == ORDER_BEST ? 0 : (Move)(parent->hash % (uint64_t)rules->branching);
    return move == best ? parent->value
                        : (Score)(room * (int64_t)(hash >> 40) >> 24) - UNIFORM_RANGE;
}

/* The rolls lie evenly around their mean, as widely as the range allows, and start at any of them.
 */
static inline Score uniform_rolled(const Rules *rules, const State *parent, Move roll) {
    if (rules->rolls == 1) return parent->value;
    const int64_t spread = UNIFORM_RANGE - score_max(parent->value, -parent->value);
    const int64_t place =
        (int64_t)(((parent->hash >> 32) + (uint64_t)roll) % (uint64_t)rules->rolls);
    return parent->value + (Score)(spread * (2 * place - (rules->rolls - 1)) / (rules->rolls - 1));
}

static inline State uniform_step_under_chance(const Rules *rules, const State *state, Move move,
                                              uint64_t hash) {
    if (state->ply & UNIFORM_AWAITS_ROLL)
        return (State){hash, state, move, uniform_rolled(rules, state, move),
                       state->ply - UNIFORM_AWAITS_ROLL};
    return (State){hash, state, move, -uniform_worth_under_chance(rules, state, move, hash),
                   state->ply + 1 + UNIFORM_AWAITS_ROLL};
}

static inline bool game_has_chance(const Rules *rules, const State *state UNUSED) {
    return rules->rolls;
}

static inline bool game_awaits_roll(const State *state) { return state->ply & UNIFORM_AWAITS_ROLL; }

static inline int game_roll_weight(const Rules *rules UNUSED, const State *state UNUSED,
                                   Move roll UNUSED) {
    return 1;
}

static inline Bounds game_range(const Rules *rules UNUSED, const State *state UNUSED) {
    return (Bounds){-UNIFORM_RANGE, UNIFORM_RANGE};
}
