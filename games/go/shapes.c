/* The table of good shapes for playouts: hane, cut, and their forms on the edge. */
#include "games/go/board.h"

/* Three rows, with the move in the middle. X and O are stones, x and o anything but those, ? is any
 * point, and # is off the board. Each holds in any turn or reflection, and for either colour. */
static const char *const SHAPES[] = {"XOX...???", "XO....?.?", "XO?X..x.?", "XOO...?.?",
                                     "XO?O.o?o?", "XO?O.X???", "?X?O.Oooo", "X.?O.?###",
                                     "OX?X.O###", "?X?x.O###", "?XOx.x###", "?OXX.O###"};

enum { EMPTY, WHITE_STONE, BLACK_STONE, OFF };

static bool fits(char mark, int content, int own) {
    const int other = BLACK_STONE + WHITE_STONE - own;
    if ((mark == '#') != (content == OFF)) return false;
    switch (mark) {
    case 'X': return content == own;
    case 'O': return content == other;
    case 'x': return content != own;
    case 'o': return content != other;
    case '.': return content == EMPTY;
    default: return true;
    }
}

/* Marks every way to fill in the points from `place` on. */
static void add_fillings(Rules *rules, const char *shape, int symmetry, int own, int place,
                         unsigned bits) {
    if (place == 9) {
        rules->shapes[bits / 64] |= (uint64_t)1 << bits % 64;
        return;
    }
    const int x = symmetry & 1 ? 2 - place % 3 : place % 3;
    const int y = symmetry & 2 ? 2 - place / 3 : place / 3;
    const int bit = symmetry & 4 ? 3 * x + y : 3 * y + x;
    for (unsigned content = EMPTY; content <= OFF; content++)
        if (fits(shape[place], (int)content, own))
            add_fillings(rules, shape, symmetry, own, place + 1,
                         bits | (content >> 1) << (9 + bit) | (content & 1) << bit);
}

void go_fill_shapes(Rules *rules) {
    for (int i = 0; i < LENGTH(SHAPES); i++)
        for (int symmetry = 0; symmetry < 8; symmetry++)
            for (int own = WHITE_STONE; own <= BLACK_STONE; own++)
                add_fillings(rules, SHAPES[i], symmetry, own, 0, 0);
    /* No bit of a board lies above its first row, or before its first point. */
    for (int point = 0; point < WIDE_CELLS; point++)
        rules->beyond[point] =
            ((point < WIDE_ROW ? 07U : 0) | (point % WIDE_ROW ? 0 : 0111U)) * 01001;
}
