/* A game as the harness sees it: the hot functions of games/game.h behind pointers. */
#pragma once

#include <stddef.h>

#include "games/info.h"

enum { MAX_MOVES = 3060 }; /* in any position of any game */

typedef struct {
    const GameInfo *info;
    size_t rules_size, state_size;
    Scoring scoring;
    bool is_standard;            /* built with the default options as constants */
    bool standard_has_no_chance; /* that build is instead for all options without dice */
    bool has_extra_turns, outlasts_search, may_have_chance;
    int max_moves, move_range;

    /* Lists the moves and returns their number: 0 when it is over, but not when drawn by rule. */
    int (*moves)(const Rules *rules, const State *state, Move *moves);
    void (*play)(const Rules *rules, const State *state, Move move, State *next);
    bool (*finished)(const Rules *rules, const State *state, int ply, Score *score);
    bool (*has_chance)(const Rules *rules, const State *state);
    bool (*awaits_roll)(const State *state); /* its moves are then rolls */
    int (*roll_weight)(const Rules *rules, const State *state, Move roll);
    Bounds (*range)(const Rules *rules, const State *state);
    bool (*has_patterns)(const Rules *rules);
    Score (*evaluate)(const Rules *rules, const State *state);
    Evaluation patterns; /* for rules that have them */
    Score clear_lead;

    /* If its evaluation is a sum: each term's weight, and the sum with others. Else all are NULL.
     */
    const Option *terms;
    double (*sum)(const Rules *rules, const State *state, const Weights *weights);
    Score (*evaluate_sum)(const Rules *rules, const State *state, Weights *weights);

    int (*hint)(const Rules *rules, const State *state, Move move, int depth);
    int (*urgent_moves)(const Rules *rules, const State *state, int depth, Move *moves);
    int (*mover)(const State *state);
    uint64_t (*key)(const Rules *rules, const State *state);

    /* The number of move sequences of exactly `depth` plies, each with the roll before it. */
    uint64_t (*perft)(const Rules *rules, const State *state, int depth);
} Game;

/* For a GAME_FORMAT_ flag. */
static inline bool game_has_format(const Game *game, unsigned format) {
    return game->info->formats & format;
}

/* From that state on; NULL stands for the game's start and its samples. */
static inline GameTraits game_traits(const Game *game, const Rules *rules, const State *state) {
    return (GameTraits){.scoring = game->scoring,
                        .has_extra_turns = game->has_extra_turns,
                        .is_endless = game->info->is_endless,
                        .has_chance = game->has_chance(rules, state)};
}

static inline Score game_evaluate_with(const Game *game, Evaluation evaluation, const Rules *rules,
                                       const State *state) {
    if (!evaluation.replaces_own) return game->evaluate(rules, state);
    return evaluation.function ? evaluation.function(rules, state, evaluation.weights) : 0;
}
