/* Nim: take objects from one heap. Whoever takes the last wins or, in misère play, loses. */
#pragma once

#include "games/types.h"

enum { NIM_MAX_HEAPS = 16, NIM_MAX_HEAP = 255 };

/* There are no more objects than a search has plies, and no more moves than objects. */
#define GAME_MAX_MOVES MAX_DEPTH
#define GAME_MOVE_RANGE (NIM_MAX_HEAPS * (NIM_MAX_HEAP + 1))
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_HINT

#include "games/support/listed_moves.h"

struct Rules {
    bool misere;
    int most_taken;
};

struct State {
    uint8_t heaps[NIM_MAX_HEAPS];
    uint16_t objects;
    uint8_t heap_count, mover;
};

static inline Move nim_move(int heap, int taken) { return taken * NIM_MAX_HEAPS + heap; }
static inline int nim_heap(Move move) { return move % NIM_MAX_HEAPS; }
static inline int nim_taken(Move move) { return move / NIM_MAX_HEAPS; }

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    moves_clear(moves);
    for (int heap = 0; heap < state->heap_count; heap++)
        for (int taken = 1; taken <= state->heaps[heap] && taken <= rules->most_taken; taken++)
            moves_add(moves, nim_move(heap, taken));
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    *next = *state;
    next->heaps[nim_heap(move)] = (uint8_t)(state->heaps[nim_heap(move)] - nim_taken(move));
    next->objects = (uint16_t)(state->objects - nim_taken(move));
    next->mover ^= 1;
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->objects == 0;
}

static inline Score game_result(const Rules *rules, const State *state UNUSED, int ply) {
    return rules->misere ? score_win_in(ply) : -score_win_in(ply);
}

static inline int game_mover(const State *state) { return state->mover; }

/* A beginner's view, on purpose: with the XOR rule every engine would play perfectly.
 *
 * When only single objects remain, their number decides. With one larger heap, the mover chooses
 * that number. With more, the guess is that each heap lasts one move. */
static inline Score game_evaluate(const Rules *rules, const State *state) {
    int heaps = 0, large = 0;
    for (int heap = 0; heap < state->heap_count; heap++) {
        heaps += state->heaps[heap] > 0;
        large += state->heaps[heap] > 1;
    }
    const int parity = heaps % 2 != rules->misere ? 1 : -1;
    return large == 0 ? 100 * parity : large == 1 ? 50 : 12 * parity / large;
}

/* The evaluation after the move, and then the larger take, whose tree is smaller. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth UNUSED) {
    State next;
    game_play(rules, state, move, &next);
    return HINT_SURE / 32 * (nim_taken(move) - game_evaluate(rules, &next));
}
