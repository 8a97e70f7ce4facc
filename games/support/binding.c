/* Wraps one game's inline functions as a Game. Compiled once per game. */
#include "games/game.h"
#include "games/interface.h"

_Static_assert((int)GAME_MAX_MOVES <= (int)MAX_MOVES, "the harness has room for MAX_MOVES moves");

static int list_moves(const Rules *rules, const State *state, Move *out) {
    rules = game_rules(rules);
    return game_over(rules, state) ? 0 : game_list_moves(rules, state, out);
}

static void play(const Rules *rules, const State *state, Move move, State *next) {
    game_play(game_rules(rules), state, move, next);
}

static bool finished(const Rules *rules, const State *state, int ply, Score *score) {
    return game_finished(game_rules(rules), state, ply, score);
}

static Score evaluate(const Rules *rules, const State *state) {
    return game_evaluate(game_rules(rules), state);
}

static Score evaluate_patterns(const Rules *rules, const State *state, const void *weights UNUSED) {
    return game_evaluate_patterns(game_rules(rules), state);
}

static int hint(const Rules *rules, const State *state, Move move, int depth) {
    return game_hint(game_rules(rules), state, move, depth);
}

static int list_urgent_moves(const Rules *rules, const State *state, int depth, Move *out) {
    MoveList moves;
    const int count = game_urgent_moves(game_rules(rules), state, depth, &moves);
    for (int i = 0; i < count && i < GAME_MAX_MOVES; i++)
        if (!moves_next(&moves, &out[i])) out[i] = MOVE_NONE;
    return count;
}

static uint64_t key(const Rules *rules, const State *state) {
    return game_key(game_rules(rules), state, 0);
}

/* The last ply is counted, not played. In a loop of its own, the compiler leaves out of game_play
 * whatever the count does not read. */
static inline uint64_t count_replies(const Rules *rules, const State *state, MoveList *moves) {
    uint64_t leaves = 0;
    for (Move move; moves_next(moves, &move);) {
        State next;
        game_play(rules, state, move, &next);
        leaves += (uint64_t)game_move_count(rules, &next);
    }
    return leaves;
}

static uint64_t perft(const Rules *rules, const State *state, int depth) {
    rules = game_rules(rules);
    if (depth <= 1) return depth ? (uint64_t)game_move_count(rules, state) : 1;
    if (game_over(rules, state)) return 0;

    MoveList moves;
    game_moves(rules, state, &moves);
    if (depth == 2) return count_replies(rules, state, &moves);
    uint64_t leaves = 0;
    for (Move move; moves_next(&moves, &move);) {
        State next;
        game_play(rules, state, move, &next);
        leaves += perft(rules, &next, depth - 1);
    }
    return leaves;
}

extern const GameInfo GAME_INFO;

const Game GAME_SYMBOL(game) = {
    .info = &GAME_INFO,
    .rules_size = sizeof(Rules),
    .state_size = sizeof(State),
    .scoring = GAME_SCORING,
#ifdef GAME_STANDARD_BUILD
    .is_standard = true,
#endif
#ifdef GAME_HAS_EXTRA_TURNS
    .has_extra_turns = true,
#endif
    .max_moves = GAME_MAX_MOVES,
    .move_range = GAME_MOVE_RANGE,
    .moves = list_moves,
    .play = play,
    .finished = finished,
    .has_patterns = game_has_patterns,
    .evaluate = evaluate,
    .patterns = {.replaces_own = true, evaluate_patterns},
    .hint = hint,
    .urgent_moves = list_urgent_moves,
    .mover = game_mover,
    .key = key,
    .perft = perft,
};
