/* Nim: take objects from one heap. Whoever takes the last wins or, in misère play, loses. */
#pragma once

#include "games/types.h"

enum { NIM_MAX_HEAPS = 16, NIM_MAX_HEAP = 255 };

/* There are no more objects than a search has plies, and no more moves than objects. */
#define GAME_MAX_MOVES MAX_DEPTH
#define GAME_MOVE_RANGE (NIM_MAX_HEAPS * (NIM_MAX_HEAP + 1))
#define GAME_SCORING SCORING_WINS
#define GAME_HAS_HINT
#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_MOVE_COUNT

#include "games/support/listed_moves.h"

struct Rules {
    bool misere;
    int most_taken;
};

struct State {
    /* A byte each, in words, since copying a changed byte stalls the processor. */
    uint64_t heaps[2];
    int16_t heap_count, mover;
    int32_t objects;
};

static inline Move nim_move(int heap, int taken) { return taken * NIM_MAX_HEAPS + heap; }
static inline int nim_heap(Move move) { return move % NIM_MAX_HEAPS; }
static inline int nim_taken(Move move) { return move / NIM_MAX_HEAPS; }

static inline int nim_size(const State *state, int heap) {
    return (int)(state->heaps[heap / 8] >> heap % 8 * 8 & NIM_MAX_HEAP);
}

static inline int nim_most_taken(const Rules *rules, const State *state, int heap) {
    return nim_size(state, heap) < rules->most_taken ? nim_size(state, heap) : rules->most_taken;
}

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    moves_clear(moves);
    for (int heap = 0; heap < state->heap_count; heap++)
        for (int taken = 1; taken <= nim_most_taken(rules, state, heap); taken++)
            moves_add(moves, nim_move(heap, taken));
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    const int heap = nim_heap(move);
    const uint64_t taken = (uint64_t)nim_taken(move) << heap % 8 * 8;
    *next = (State){
        {state->heaps[0] - (heap < 8 ? taken : 0), state->heaps[1] - (heap < 8 ? 0 : taken)},
        state->heap_count,
        (int16_t)!state->mover,
        state->objects - nim_taken(move)};
}

static inline int game_move_count(const Rules *rules, const State *state) {
    int count = 0;
    for (int heap = 0; heap < state->heap_count; heap++)
        count += nim_most_taken(rules, state, heap);
    return count;
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return state->objects == 0;
}

static inline Score game_result(const Rules *rules, const State *state UNUSED, int ply) {
    return rules->misere ? score_win_in(ply) : -score_win_in(ply);
}

static inline int game_plies_left(const Rules *rules UNUSED, const State *state) {
    return state->objects;
}

static inline int game_mover(const State *state) { return state->mover; }

/* A beginner's view, on purpose: with the XOR rule every engine would play perfectly.
 *
 * When only single objects remain, their number decides. With one larger heap, the mover chooses
 * that number. With more, the guess is that each heap lasts one move. */
static inline Score game_evaluate(const Rules *rules, const State *state) {
    int heaps = 0, large = 0;
    for (int heap = 0; heap < state->heap_count; heap++) {
        heaps += nim_size(state, heap) > 0;
        large += nim_size(state, heap) > 1;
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
