/* Othello's own search of the last few squares, where trying each costs less than listing and
 * sorting the moves. Part of games/othello.h.
 *
 * Each search gives a final margin for `mine`: a lower bound at or above `needed`, or an upper
 * bound below it. */
#pragma once

enum { OTHELLO_LAST_SQUARES = 6 };

/* The empty squares in quarters of the board that have an odd number of them. Whoever moves there
 * is likely to have the quarter's last move too. */
static inline Bits othello_odd_quarters(Bits empty) {
    Bits odd = empty ^ empty >> 1;
    odd ^= odd >> 2;
    odd ^= odd >> 8;
    odd ^= odd >> 16;
    return empty & (odd & 0x0000001100000011) * 0x0f0f0f0f;
}

/* How many discs a move on the last square turns. All others are full, so each line's `mine` tells.
 * The products gather a line into the top byte. */
ALWAYS_INLINE int othello_last_flips(Bits mine, int square) {
    const int column = square & 7, row = square >> 3;
    const Bits4 lines = OTHELLO_RAYS[square].up | OTHELLO_RAYS[square].down;
    const uint8_t *flips = OTHELLO_LAST_FLIPS[column];
    return flips[mine >> 8 * row & 255] + flips[(mine & lines[1]) * OTHELLO_A >> 56] +
           flips[(mine & lines[2]) * OTHELLO_A >> 56] +
           OTHELLO_LAST_FLIPS[row][(mine >> column & OTHELLO_A) * 0x0102040810204080 >> 56];
}

/* Without a branch, which could not be foreseen. If neither side can move, the square goes to the
 * winner. */
ALWAYS_INLINE int othello_last_square(Bits mine, Bits theirs, int square, NodeTally *tally) {
    const int lead = bits_count(mine) - bits_count(theirs);
    const int turned = othello_last_flips(mine, square);
    const int lost = othello_last_flips(theirs, square) & -!turned;
    const bool is_mine = turned | (!lost & (lead > 0));
    tally->interior += (unsigned)(!!turned + 2 * !!lost);
    tally->leaves++;
    return lead + 2 * (turned - lost + is_mine) - 1;
}

ALWAYS_INLINE Bits othello_flips_of(Bits mine, Bits theirs, int square) {
    return othello_flips(bits_spread(mine), bits_spread(theirs), square)[0];
}

/* Neither side can move, so what was counted as an interior node is a leaf. */
ALWAYS_INLINE int othello_blocked(Bits mine, Bits theirs, Bits empty, NodeTally *tally) {
    tally->interior--;
    tally->leaves++;
    const int lead = bits_count(mine) - bits_count(theirs);
    return lead + bits_count(empty) * score_sign(lead);
}

/* Trying both squares costs less than asking which are moves. The second round is after a pass. */
ALWAYS_INLINE int othello_last_two(Bits mine, Bits theirs, Bits empty, int needed,
                                   NodeTally *tally) {
    enum { NO_MOVE = -65 };
    const int a = bits_first(empty), b = bits_first(empty & (empty - 1));
    for (int sign = 1;; sign = -1) {
        const Bits flips_a = othello_flips_of(mine, theirs, a);
        const Bits flips_b = othello_flips_of(mine, theirs, b);
        int best = NO_MOVE;
        if (flips_a)
            best = -othello_last_square(theirs ^ flips_a, mine | flips_a | bit_at(a), b, tally);
        if (flips_b && best < needed)
            best = score_max(
                best, -othello_last_square(theirs ^ flips_b, mine | flips_b | bit_at(b), a, tally));
        if (best != NO_MOVE) return sign * best;
        if (sign < 0) {
            tally->interior--;
            return -othello_blocked(mine, theirs, empty, tally);
        }
        const Bits passer = mine;
        mine = theirs;
        theirs = passer;
        needed = 1 - needed;
        tally->interior++;
    }
}

/* Two or more squares are empty. The caller has counted the position as an interior node. */
static inline int othello_last_squares(const Rules *rules, Bits mine, Bits theirs, Bits moves,
                                       int needed, NodeTally *tally) {
    const Bits empty = rules->board & ~(mine | theirs);
    if (bits_count(empty) == 2) return othello_last_two(mine, theirs, empty, needed, tally);
    if (!moves) {
        const Bits replies = othello_moves(rules, theirs, mine);
        if (!replies) return othello_blocked(mine, theirs, empty, tally);
        tally->interior++;
        return -othello_last_squares(rules, theirs, mine, replies, 1 - needed, tally);
    }
    int best = -64;
    const Bits odd = othello_odd_quarters(empty);
    /* Within those, corners and lone squares first, and squares that open a corner last. */
    const Bits sure = rules->corners | ~othello_around(empty);
    const Bits safe = sure | ~othello_around(rules->corners & empty);
    while (moves && best < needed) {
        const Bits choice = bits_prefer(bits_prefer(bits_prefer(moves, odd), sure), safe);
        const int square = bits_first(choice);
        const Bits4 flips = othello_flips(bits_spread(mine), bits_spread(theirs), square);
        const Bits4 after = flips | (mine | bit_at(square)), rest = flips ^ theirs;
        const Bits left = empty ^ bit_at(square);
        moves ^= bit_at(square);
        tally->interior++;
        const int margin =
            bits_count(left) == 2
                ? othello_last_two(rest[0], after[0], left, 1 - needed, tally)
                : othello_last_squares(rules, rest[0], after[0],
                                       othello_outflanking(rest, after) & left, 1 - needed, tally);
        best = score_max(best, -margin);
    }
    return best;
}
