/* English checkers. A step is 4 * from + way. A capture adds CHECKERS_CAPTURE once, and once more
 * for each earlier capture that starts with the same jump. */
#pragma once

#include "base/random.h"
#include "games/checkers/board.h"

enum {
    CHECKERS_CAPTURE = CHECKERS_WAYS * CHECKERS_BITS,
    MOST_PATHS = 48,
    CHECKERS_DRAW_PLIES = 80
};

#define GAME_MAX_MOVES 192
#define GAME_MOVE_RANGE (CHECKERS_CAPTURE * (MOST_PATHS + 1))
#define GAME_SCORING SCORING_WINS
#define GAME_OUTLASTS_SEARCH
#define GAME_HAS_DRAW_RULES
#define GAME_HAS_HINT
#define GAME_HAS_KEY
#define GAME_HAS_NOISY_MOVES
#define GAME_HAS_MOVE_COUNT
#define GAME_HAS_RANDOM_MOVE
#define GAME_HAS_FORCED

#include "games/support/listed_moves.h"

static inline int checkers_from(Move move) { return move % CHECKERS_CAPTURE / CHECKERS_WAYS; }

static inline Jumping checkers_capture(const State *state, Move move) {
    return checkers_jump(state, checkers_from(move), move % CHECKERS_WAYS,
                         move / CHECKERS_CAPTURE - 1);
}

NEVER_INLINE void checkers_list_captures(const State *state, MoveList *moves) {
    for (int way = 0; way < CHECKERS_WAYS; way++) {
        for (Bits from = checkers_jumpers(state, way); from; from &= from - 1) {
            const int paths = -1 - checkers_jump(state, bits_first(from), way, -1).to_skip;
            for (int path = 1; path <= paths; path++)
                moves_add(moves, path * CHECKERS_CAPTURE + CHECKERS_WAYS * bits_first(from) + way);
        }
    }
}

static inline void game_moves(const Rules *rules UNUSED, const State *state, MoveList *moves) {
    moves_clear(moves);
    if (checkers_must_jump(state)) {
        checkers_list_captures(state, moves);
        return;
    }
#pragma GCC unroll 4
    for (int way = 0; way < CHECKERS_WAYS; way++)
        for (Bits from = checkers_steppers(state, way); from; from &= from - 1)
            moves_add(moves, CHECKERS_WAYS * bits_first(from) + way);
}

static inline uint8_t checkers_repeats(const State *state) {
    const State *earlier = state;
    for (int back = 2; back <= state->clock; back += 2) {
        earlier = earlier->previous->previous;
        if (earlier->mine == state->mine && earlier->theirs == state->theirs)
            return earlier->repeats ? 2 : 1;
    }
    return 0;
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    const Bits from = bit_at(checkers_from(move));
    Bits to = bit_at(checkers_from(move) + CHECKERS_STEPS[move % CHECKERS_WAYS]);
    Bits theirs = state->theirs;
    if (move >= CHECKERS_CAPTURE) {
        const Jumping capture = checkers_capture(state, move);
        to = bit_at(capture.path[capture.length]);
        theirs = capture.prey;
    }
    const Bits mine = (state->mine ^ from) | to;
    const Bits king = from & state->kings ? to : to & CHECKERS_HOMES[!state->mover];
    const bool is_quiet = from & state->kings && move < CHECKERS_CAPTURE;
    *next = (State){
        theirs,
        mine,
        (state->kings & ~from & (mine | theirs)) | king,
        state,
        state->mover ^ 1,
        .clock = (uint8_t)(is_quiet ? state->clock + (state->clock < CHECKERS_DRAW_PLIES) : 0)};
    next->repeats = checkers_repeats(next);
}

static inline int checkers_step_count(const State *state) {
    return bits_count(checkers_steppers(state, 0)) + bits_count(checkers_steppers(state, 1)) +
           bits_count(checkers_steppers(state, 2)) + bits_count(checkers_steppers(state, 3));
}

static inline bool game_over(const Rules *rules UNUSED, const State *state) {
    return !(checkers_steppers(state, 0) | checkers_steppers(state, 1) |
             checkers_steppers(state, 2) | checkers_steppers(state, 3)) &&
           !checkers_must_jump(state);
}

static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED, int ply) {
    return -score_win_in(ply);
}

static inline bool game_drawn(const Rules *rules UNUSED, const State *state) {
    return state->repeats >= 2 || state->clock >= CHECKERS_DRAW_PLIES;
}

static inline int game_mover(const State *state) { return state->mover; }

static inline int game_move_count(const Rules *rules, const State *state) {
    if (!checkers_must_jump(state)) return checkers_step_count(state);
    MoveList moves;
    game_moves(rules, state, &moves);
    return moves.count;
}

static inline Move game_random_move(const Rules *rules, const State *state, Random *random) {
    if (checkers_must_jump(state)) {
        MoveList moves;
        game_moves(rules, state, &moves);
        return moves.items[random_below(random, moves.count)];
    }
    const Bits steppers[CHECKERS_WAYS] = {checkers_steppers(state, 0), checkers_steppers(state, 1),
                                          checkers_steppers(state, 2), checkers_steppers(state, 3)};
    return bits_nth_among(steppers, CHECKERS_WAYS,
                          random_below(random, checkers_step_count(state)));
}

static inline uint64_t checkers_hash(const State *state) {
    return hash_pair(state->mine | state->kings << 35,
                     state->theirs | state->kings >> 29 << 35 | (Bits)state->mover << 63);
}

/* It holds all in the past that could end the game within `depth` plies. */
static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth) {
    enum { CYCLE = 4 }; /* the fewest plies from a position to itself */
    uint64_t key = checkers_hash(state);
    if (!depth) return key;
    if (state->clock + depth >= CHECKERS_DRAW_PLIES) key += hash_mix(state->clock + 1U);
    if (state->repeats && depth >= CYCLE) key += GOLDEN_RATIO_64;
    const State *earlier = state->previous;
    for (int back = 1; back <= state->clock; back++) {
        /* Each king that has left needs a move, and what has occurred once must come twice more. */
        const int plies =
            bits_count(state->kings & ~earlier->kings) + (earlier->repeats ? 0 : CYCLE);
        if (plies <= depth) key += hash_mix(checkers_hash(earlier) + earlier->repeats);
        earlier = earlier->previous;
    }
    return key;
}

static const Bits CHECKERS_CENTRE = 0x198cc00, CHECKERS_HALVES[2] = {0x1ffff, 0x7fffc0000};

#define GAME_TERMS(TERM)                                                                           \
    TERM(piece, 100, "a man or a king")                                                            \
    TERM(king, 35, "more for a king")                                                              \
    TERM(home, 9, "a man on its home row, while the opponent has men")                             \
    TERM(centre, 4, "a piece in the centre")                                                       \
    TERM(advanced, 3, "a man in the far half")                                                     \
    TERM(trade, 2, "the lead in pieces, times the pieces that are gone")                           \
    TERM(mobility, 2, "a step that can be made")
#include "games/support/terms.h"

ALWAYS_INLINE Terms checkers_pieces(Bits own, Bits kings, int side, bool needs_guard) {
    const Bits men = own & ~kings;
    return (Terms){.piece = bits_count(own),
                   .king = bits_count(own & kings),
                   .home = needs_guard * bits_count(men & CHECKERS_HOMES[side]),
                   .centre = bits_count(own & CHECKERS_CENTRE),
                   .advanced = bits_count(men & CHECKERS_HALVES[!side])};
}

ALWAYS_INLINE Terms game_terms(const Rules *rules UNUSED, const State *state) {
    enum { ALL_PIECES = 24 };
    const State other = {state->theirs, state->mine, state->kings, .mover = state->mover ^ 1};
    const Bits kings = state->kings;
    Terms terms =
        terms_less(checkers_pieces(state->mine, kings, state->mover, state->theirs & ~kings),
                   checkers_pieces(state->theirs, kings, other.mover, state->mine & ~kings));
    terms.trade = terms.piece * (ALL_PIECES - bits_count(state->mine | state->theirs));
    terms.mobility = checkers_step_count(state) - checkers_step_count(&other);
    return terms;
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return terms_sum(game_terms(rules, state));
}

/* The most captured, crowning, and then steps that offer no piece. */
static inline int game_hint(const Rules *rules, const State *state, Move move, int depth) {
    State next;
    game_play(rules, state, move, &next);
    const int gain = 2 * bits_count(state->theirs ^ next.mine) +
                     bits_count(next.theirs & next.kings) - bits_count(state->mine & state->kings);
    return HINT_SURE * gain - (depth > 1 && checkers_must_jump(&next)) * HINT_SURE / 2 +
           32 * bits_count(next.theirs & (CHECKERS_CENTRE | CHECKERS_HOMES[state->mover]));
}

static inline bool game_is_noisy(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    return move >= CHECKERS_CAPTURE;
}

static inline bool game_is_forced(const Rules *rules UNUSED, const State *state) {
    return checkers_must_jump(state);
}
