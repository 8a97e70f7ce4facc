/* What each piece is worth on each square, in hundredths of a pawn, from a few rules of thumb. */
#include "games/chess/board.h"

/* 0 on the edge, up to 3 in the middle. */
static int inwardness(int coordinate) { return coordinate < 4 ? coordinate : 7 - coordinate; }

/* Ranks count from 0, on the owner's side of the board. */
static Worth worth_on(int piece, int file, int rank) {
    const int centre = inwardness(file) + inwardness(rank);
    const int advance = rank - 1;
    const bool is_at_home = rank == 0;
    switch (piece) {
    case PAWN: /* centre pawns advance early, and all of them late */
        return worth_of(90 + (advance < 2 ? advance : 2) * (5 * inwardness(file) - 4) +
                            advance * advance,
                        105 + 4 * advance * advance);
    case KNIGHT: return worth_of(290 + 9 * centre + 2 * rank - 8 * is_at_home, 275 + 8 * centre);
    case BISHOP: return worth_of(320 + 4 * centre - 14 * is_at_home, 305 + 4 * centre);
    case ROOK: return worth_of(475 + 4 * inwardness(file) + 20 * (rank == 6), 525 + 2 * rank);
    case QUEEN: return worth_of(940 + 2 * centre, 940 + 6 * centre);
    default: { /* the king shelters on a wing, and comes out when the pieces are gone */
        static const int SHELTER[] = {15, 30, 15, -5, 0, -5, 35, 20};
        return worth_of(SHELTER[file] - 22 * (rank < 4 ? rank : 4), 12 * centre - 36);
    }
    }
}

void chess_fill_worth(Rules *rules) {
    for (int piece = PAWN; piece < PIECE_KINDS; piece++)
        for (int square = 0; square < 64; square++)
            rules->worth[WHITE][piece][square] = rules->worth[BLACK][piece][square ^ 56] =
                worth_on(piece, square % 8, square / 8);
}
