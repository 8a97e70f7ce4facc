/* Expectiminimax as it would be written for EinStein alone: no contract, no limits, no move to
 * report, and no state for a roll. It has the engines' evaluation and rounding, and counts their
 * nodes.
 *
 * It reads valid, unfinished positions with their rolls, one a line. */
#include <stdio.h>
#include <stdlib.h>

#include "games/einstein.h"

static uint64_t nodes, leaves;

static int before_roll(Bits mine, Bits theirs, int depth);

ALWAYS_INLINE int step(Bits others, Bits theirs, int place, int target, int depth) {
    const Bits left = cubes_without(theirs, square_opposite(target));
    nodes++;
    if (target == CUBE_IS_HERE || !left) {
        leaves++;
        return SCORE_SURE;
    }
    const Bits mine = cubes_without(others, target) | (Bits)target << place;
    if (depth > 1) return -before_roll(left, mine, depth - 1);
    leaves++;
    return -game_evaluate(NULL, &(State){left, mine});
}

ALWAYS_INLINE int after_roll(Bits mine, Bits theirs, int roll, int depth) {
    int best = -SCORE_SURE;
    const State rolled = {.mine = mine, .roll = (uint8_t)roll};
    for (Bits cubes = cubes_to_move(&rolled); cubes; cubes &= cubes - 1) {
        const int place = bits_first(cubes), square = (int)(mine >> place & 255);
        const Bits others = mine ^ (Bits)square << place;
        const bool has_column = square & 7, has_row = square & 7 * 8;
        if (has_column) best = score_max(best, step(others, theirs, place, square - 1, depth));
        if (has_row) best = score_max(best, step(others, theirs, place, square - 8, depth));
        if (has_column && has_row)
            best = score_max(best, step(others, theirs, place, square - 9, depth));
    }
    return best;
}

static int before_roll(Bits mine, Bits theirs, int depth) {
    int sum = 0;
    for (int roll = 0; roll < CUBES; roll++)
        sum += after_roll(mine, theirs, roll, depth);
    nodes += CUBES;
    return chance_term(SCORING_WINS, chance_mean(SCORING_WINS, sum, CUBES));
}

static int search(const char *line, int depth) {
    enum { SIDE = 5, MOVER = SIDE * (SIDE + 1), ROLL = MOVER + 2 };
    Bits cubes[2] = {0};
    for (int at = 0; at < MOVER; at++) {
        const int square = CUBE_IS_HERE + 8 * (at / (SIDE + 1)) + at % (SIDE + 1);
        if (line[at] >= '1' && line[at] <= '6')
            cubes[0] |= (Bits)square_opposite(square) << 8 * (line[at] - '1');
        if (line[at] >= 'a' && line[at] <= 'f') cubes[1] |= (Bits)square << 8 * (line[at] - 'a');
    }
    const int mover = line[MOVER] == 'O';
    return after_roll(cubes[mover], cubes[!mover], (line[ROLL] - '1') & 7, depth);
}

int main(int argc, char **argv) {
    const int depth = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (depth < 1) {
        fputs("usage: by_hand_einstein DEPTH <POSITIONS\n", stderr);
        return 2;
    }
    puts("value,nodes,leaves");
    for (char line[128] = ""; fgets(line, sizeof line, stdin);) {
        nodes = 1;
        leaves = 0;
        const int score = search(line, depth);
        const double value =
            abs(score) == SCORE_SURE ? score_sign(score) * SCORE_WIN : (double)score / SCORE_SURE;
        printf("%.6f,%llu,%llu\n", value, (unsigned long long)nodes, (unsigned long long)leaves);
    }
    return 0;
}
