/* Minimax and alpha-beta as they would be written for one game alone: no contract, no depth, no
 * limits, no move to report. They visit the same nodes as the engines, so the difference in time is
 * the price of knowing no game.
 *
 * It reads valid, unfinished positions, one a line, and searches each to the end. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/compiler.h"
#include "games/othello/lines.h"

enum { UNBOUNDED = 100 };

static uint64_t nodes, leaves;

static inline int larger(int a, int b) { return a > b ? a : b; }

/* The bitboards of games/connect4.h. A win scores 1, and 1 more for each stone that the winner has
 * left. */
enum { COLUMN_BITS = 7, CELLS = 42 };
static const Bits BOTTOM_ROW = BITS_LOWEST(7 * COLUMN_BITS) / BITS_LOWEST(COLUMN_BITS);

static inline Bits landing_cells(Bits stones) {
    return (stones + BOTTOM_ROW) & BOTTOM_ROW * BITS_LOWEST(6);
}

static inline Bits fours_along(Bits stones, int step) {
    const Bits pairs = stones & stones >> step;
    return pairs & pairs >> 2 * step;
}

static inline bool connects(Bits stones) {
    return fours_along(stones, 1) | fours_along(stones, COLUMN_BITS - 1) |
           fours_along(stones, COLUMN_BITS) | fours_along(stones, COLUMN_BITS + 1);
}

static int connect4_minimax(Bits mine, Bits theirs, int empty) {
    int best = -UNBOUNDED;
    for (Bits cells = landing_cells(mine | theirs); cells; cells &= cells - 1) {
        const Bits next = mine | (cells & -cells);
        nodes++;
        if (connects(next)) {
            leaves++;
            best = (empty + 1) / 2;
        } else if (empty == 1) {
            leaves++;
            best = 0;
        } else {
            best = larger(best, -connect4_minimax(theirs, next, empty - 1));
        }
    }
    return best;
}

/* `inline` unrolls the recursion, as in the engines. The other three searches gain nothing by it.
 */
static inline int connect4_alphabeta(Bits mine, Bits theirs, int empty, int alpha, int beta) {
    int best = -UNBOUNDED;
    for (Bits cells = landing_cells(mine | theirs); cells && best < beta; cells &= cells - 1) {
        const Bits next = mine | (cells & -cells);
        nodes++;
        if (connects(next)) {
            leaves++;
            best = (empty + 1) / 2;
        } else if (empty == 1) {
            leaves++;
            best = 0;
        } else {
            best = larger(
                best, -connect4_alphabeta(theirs, next, empty - 1, -beta, -larger(alpha, best)));
        }
    }
    return best;
}

static int connect4(const char *columns, bool prunes) {
    Bits sides[2] = {0};
    const int played = (int)strspn(columns, "1234567");
    for (int ply = 0; ply < played; ply++)
        sides[ply % 2] |= landing_cells(sides[0] | sides[1]) &
                          BITS_LOWEST(COLUMN_BITS) << COLUMN_BITS * (columns[ply] - '1');
    const Bits mine = sides[played % 2], theirs = sides[1 - played % 2];
    return prunes ? connect4_alphabeta(mine, theirs, CELLS - played, -UNBOUNDED, UNBOUNDED)
                  : connect4_minimax(mine, theirs, CELLS - played);
}

static inline int othello_leaf(Bits mine, Bits theirs) {
    const int lead = bits_count(mine) - bits_count(theirs), empty = bits_count(~(mine | theirs));
    leaves++;
    return lead > 0 ? lead + empty : lead < 0 ? lead - empty : 0;
}

/* The discs stay in vector registers from call to call. */
typedef int OthelloSearch(Bits4 mine, Bits4 theirs, Bits empty, int alpha, int beta);

ALWAYS_INLINE int othello_node(OthelloSearch *search, bool prunes, Bits4 mine, Bits4 theirs,
                               Bits empty, int alpha, int beta) {
    Bits squares = othello_outflanking(mine, theirs) & empty;
    if (!squares && !(othello_outflanking(theirs, mine) & empty))
        return othello_leaf(mine[0], theirs[0]);
    if (!squares) {
        nodes++;
        return -search(theirs, mine, empty, -beta, -alpha);
    }
    int best = -UNBOUNDED;
    for (; squares && !(prunes && best >= beta); squares &= squares - 1) {
        const Bits square = squares & -squares;
        const Bits4 turned = othello_flips(mine, theirs, bits_first(squares));
        const Bits4 next = mine | turned | square, left = theirs ^ turned;
        nodes++;
        best = larger(best, square == empty
                                ? othello_leaf(next[0], left[0])
                                : -search(left, next, empty ^ square, -beta, -larger(alpha, best)));
    }
    return best;
}

static int othello_minimax(Bits4 mine, Bits4 theirs, Bits empty, int alpha UNUSED,
                           int beta UNUSED) {
    return othello_node(othello_minimax, false, mine, theirs, empty, 0, 0);
}

static int othello_alphabeta(Bits4 mine, Bits4 theirs, Bits empty, int alpha, int beta) {
    return othello_node(othello_alphabeta, true, mine, theirs, empty, alpha, beta);
}

static int othello(const char *squares, bool prunes) {
    const char mover = squares[65], opponent = mover == 'X' ? 'O' : 'X';
    Bits mine = 0, theirs = 0;
    for (int square = 0; square < 64; square++) {
        mine |= (Bits)(squares[square] == mover) << square;
        theirs |= (Bits)(squares[square] == opponent) << square;
    }
    return (prunes ? othello_alphabeta : othello_minimax)(bits_spread(mine), bits_spread(theirs),
                                                          ~(mine | theirs), -UNBOUNDED, UNBOUNDED);
}

int main(int argc, char **argv) {
    const bool is_othello = argc == 3 && !strcmp(argv[1], "othello"),
               prunes = argc == 3 && !strcmp(argv[2], "alphabeta");
    if (argc != 3 || (!is_othello && strcmp(argv[1], "connect4") != 0) ||
        (!prunes && strcmp(argv[2], "minimax") != 0)) {
        fputs("usage: by_hand connect4|othello minimax|alphabeta <POSITIONS\n", stderr);
        return 2;
    }
    puts("score,nodes,leaves");
    for (char line[128] = ""; fgets(line, sizeof line, stdin);) {
        nodes = 1;
        leaves = 0;
        const int score = (is_othello ? othello : connect4)(line, prunes);
        printf("%d,%llu,%llu\n", score, (unsigned long long)nodes, (unsigned long long)leaves);
    }
    return 0;
}
