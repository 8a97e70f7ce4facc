/* The shapes of Othello's patterns, and their weights. */
#include "games/othello.h"

/* A square is written as its row and column from 0, in octal. A shape's list ends with -1. */
static const int8_t SHAPES[OTHELLO_SHAPES][11] = {
    {000, 001, 002, 003, 004, 005, 006, 007, 011, 016, -1},
    {000, 001, 002, 010, 011, 012, 020, 021, 022, -1},
    {010, 011, 012, 013, 014, 015, 016, 017, -1},
    {020, 021, 022, 023, 024, 025, 026, 027, -1},
    {030, 031, 032, 033, 034, 035, 036, 037, -1},
    {000, 011, 022, 033, 044, 055, 066, 077, -1},
    {001, 012, 023, 034, 045, 056, 067, -1},
    {002, 013, 024, 035, 046, 057, -1},
};

OthelloNumbers OTHELLO_ROW_DIGITS[8][256][2];

__attribute__((constructor)) static void fill_row_digits(void) {
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        int digit = 1;
        for (const int8_t *square = SHAPES[pattern / 4]; *square >= 0; square++) {
            int row = *square / 8, column = *square % 8;
            for (int turn = 0; turn < pattern % 4; turn++) {
                const int earlier_row = row;
                row = column;
                column = 7 - earlier_row;
            }
            OTHELLO_ROW_DIGITS[row][1 << column][pattern / 16][pattern % 16] = (uint16_t)digit;
            digit *= 3;
        }
    }
    for (int row = 0; row < 8; row++)
        for (int discs = 1; discs < 256; discs++)
            for (int half = 0; half < 2; half++)
                OTHELLO_ROW_DIGITS[row][discs][half] =
                    OTHELLO_ROW_DIGITS[row][discs & -discs][half] +
                    OTHELLO_ROW_DIGITS[row][discs & (discs - 1)][half];
}

int8_t OTHELLO_WEIGHTS[] = {
#include "embedded/weights.bin.inc"
};
