/* Othello's trained evaluation (Buro, 1997): a weight for every way to fill each of a few groups of
 * squares, and for each side's number of moves. Their sum is a guess at the final margin.
 * apps/trainer/train_othello.c makes the weights. Part of games/othello.h. */
#pragma once

#define GAME_HAS_PATTERNS

enum {
    OTHELLO_SHAPES = 8,
    OTHELLO_PATTERNS = 4 * OTHELLO_SHAPES, /* each shape in its four quarter turns */
    OTHELLO_FEATURES = OTHELLO_PATTERNS + 2,
    OTHELLO_STAGE_PLIES = 4, /* each stage of the game has weights of its own */
    OTHELLO_STAGES = 14,
    OTHELLO_WEIGHTS_PER_DISC = 4,
};

/* Where a stage's weights start for each shape, of 3 to the power of its squares, and for the moves
 * of the mover and of the opponent. */
enum {
    OTHELLO_AT_EDGE = 0,
    OTHELLO_AT_CORNER = OTHELLO_AT_EDGE + 59049,
    OTHELLO_AT_ROW_2 = OTHELLO_AT_CORNER + 19683,
    OTHELLO_AT_ROW_3 = OTHELLO_AT_ROW_2 + 6561,
    OTHELLO_AT_ROW_4 = OTHELLO_AT_ROW_3 + 6561,
    OTHELLO_AT_DIAGONAL_8 = OTHELLO_AT_ROW_4 + 6561,
    OTHELLO_AT_DIAGONAL_7 = OTHELLO_AT_DIAGONAL_8 + 6561,
    OTHELLO_AT_DIAGONAL_6 = OTHELLO_AT_DIAGONAL_7 + 2187,
    OTHELLO_AT_MOVES = OTHELLO_AT_DIAGONAL_6 + 729,
    OTHELLO_AT_REPLIES = OTHELLO_AT_MOVES + 64 * OTHELLO_STAGE_PLIES,
    OTHELLO_STAGE_WEIGHTS = OTHELLO_AT_REPLIES + 64 * OTHELLO_STAGE_PLIES,
};

/* Not const, so that the trainer can search with the stages that it has fitted so far. */
extern int8_t OTHELLO_WEIGHTS[OTHELLO_STAGES * OTHELLO_STAGE_WEIGHTS];

/* Each pattern's squares are the digits of a number in base 3: empty, mine or theirs. The table has
 * what the discs of one row add to sixteen such numbers at once. */
typedef uint16_t OthelloNumbers __attribute__((vector_size(32)));
extern OthelloNumbers OTHELLO_ROW_DIGITS[8][256][2];

static inline int othello_stage(int empties) {
    return score_min((empties - 1) / OTHELLO_STAGE_PLIES, OTHELLO_STAGES - 1);
}

/* Which of its stage's weights count in an unfinished position. */
ALWAYS_INLINE void othello_features(const Rules *rules, const State *state,
                                    int features[OTHELLO_FEATURES]) {
    static const int STARTS[OTHELLO_SHAPES] = {
        OTHELLO_AT_EDGE,  OTHELLO_AT_CORNER,     OTHELLO_AT_ROW_2,      OTHELLO_AT_ROW_3,
        OTHELLO_AT_ROW_4, OTHELLO_AT_DIAGONAL_8, OTHELLO_AT_DIAGONAL_7, OTHELLO_AT_DIAGONAL_6};
    union {
        OthelloNumbers halves[2];
        uint16_t each[OTHELLO_PATTERNS];
    } numbers;
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        OthelloNumbers mine = {0}, theirs = {0};
#pragma GCC unroll 8
        for (int row = 0; row < 8; row++) {
            mine += OTHELLO_ROW_DIGITS[row][state->mine >> 8 * row & 255][half];
            theirs += OTHELLO_ROW_DIGITS[row][state->theirs >> 8 * row & 255][half];
        }
        numbers.halves[half] = mine + theirs + theirs;
    }
#pragma GCC unroll 32
    for (int i = 0; i < OTHELLO_PATTERNS; i++)
        features[i] = STARTS[i / 4] + numbers.each[i];
    const int ply = bits_count(state->mine | state->theirs) % OTHELLO_STAGE_PLIES;
    features[OTHELLO_PATTERNS] = OTHELLO_AT_MOVES + 64 * ply + bits_count(state->moves);
    features[OTHELLO_PATTERNS + 1] = OTHELLO_AT_REPLIES + 64 * ply +
                                     bits_count(othello_moves(rules, state->theirs, state->mine));
}

static inline bool game_has_patterns(const Rules *rules) { return rules->size == 8; }

NEVER_INLINE Score game_evaluate_patterns(const Rules *rules, const State *state) {
    const int stage = othello_stage(bits_count(~(state->mine | state->theirs)));
    const int8_t *weights = &OTHELLO_WEIGHTS[(ptrdiff_t)stage * OTHELLO_STAGE_WEIGHTS];
    int features[OTHELLO_FEATURES], sum = 0;
    othello_features(rules, state, features);
#pragma GCC unroll 34
    for (int i = 0; i < OTHELLO_FEATURES; i++)
        sum += weights[features[i]];
    return sum * (PATTERN_POINT / OTHELLO_WEIGHTS_PER_DISC);
}
