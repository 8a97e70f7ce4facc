/* Othello's runs of discs along lines. The four kinds of line are the four lanes of a vector, and
 * each is followed up, towards higher squares, and down. Discs come and go spread over all lanes.
 */
#pragma once

#include "games/support/bits.h"

#define OTHELLO_A 0x0101010101010101
#define OTHELLO_NOT_A 0xfefefefefefefefe
#define OTHELLO_NOT_H 0x7f7f7f7f7f7f7f7f
#define OTHELLO_INNER (OTHELLO_NOT_A & OTHELLO_NOT_H)
static const Bits4 OTHELLO_STEPS = {1, 7, 9, 8};

/* The squares from each square to the edge. */
typedef struct {
    Bits4 up, down;
} OthelloRays;
extern const OthelloRays OTHELLO_RAYS[64] __attribute__((visibility("hidden")));

/* The discs that a move turns in a line that is otherwise full: by its place, and the mover's
 * discs. */
extern const uint8_t OTHELLO_LAST_FLIPS[8][256] __attribute__((visibility("hidden")));

/* The squares just beyond a run of `theirs` that starts next to one of `mine`. A run is at most
 * six long: two single steps, then two double ones. */
static inline Bits othello_outflanking(Bits4 from, Bits4 theirs) {
    const Bits4 step = OTHELLO_STEPS;
    const Bits4 open = theirs & (Bits4){OTHELLO_INNER, OTHELLO_INNER, OTHELLO_INNER, ~(Bits)0};
    const Bits4 pairs_up = open & open << step;
    const Bits4 pairs_down = pairs_up >> step;
    Bits4 up = open & from << step, down = open & from >> step;
    up |= open & up << step;
    down |= open & down >> step;
    up |= pairs_up & up << 2 * step;
    down |= pairs_down & down >> 2 * step;
    up |= pairs_up & up << 2 * step;
    down |= pairs_down & down >> 2 * step;
    return bits_merge(up << step | down >> step);
}

/* The discs that a move on `square` turns over. */
static inline Bits4 othello_flips(Bits4 mine, Bits4 theirs, int square) {
    const OthelloRays rays = OTHELLO_RAYS[square];
    const Bits4 step = OTHELLO_STEPS;

    /* Upwards, a run ends at the lowest square that is not theirs. */
    const Bits4 stops = rays.up & ~theirs, end = stops & -stops & mine;
    const Bits4 up = rays.up & (end - 1) & ~(Bits4)(end == 0);

    /* Downwards it ends at the highest, which is found by smearing. */
    Bits4 beyond = rays.down & ~theirs;
    beyond |= beyond >> step;
    beyond |= beyond >> 2 * step;
    beyond |= beyond >> 4 * step;
    const Bits4 run = rays.down & ~beyond;
    const Bits4 down = run & ~(Bits4)((run >> step & rays.down & mine) == 0);
    return bits_merge_into_all(up | down);
}
