/* The tables of lines.h, which the compiler works out. */
#include "games/othello/lines.h"

#define ON_BOARD(x) ((x) >= 0 && (x) < 8)
#define STEP(s, right, down, n)                                                                    \
    ((Bits)(ON_BOARD((s) % 8 + (n) * (right)) && ON_BOARD((s) / 8 + (n) * (down)))                 \
     << (((s) + (n) * ((right) + 8 * (down))) & 63))
#define RAY(s, right, down)                                                                        \
    (STEP(s, right, down, 1) | STEP(s, right, down, 2) | STEP(s, right, down, 3) |                 \
     STEP(s, right, down, 4) | STEP(s, right, down, 5) | STEP(s, right, down, 6) |                 \
     STEP(s, right, down, 7))
#define RAYS(s, sign)                                                                              \
    { RAY(s, sign, 0), RAY(s, -(sign), sign), RAY(s, sign, sign), RAY(s, 0, sign) }
#define SQUARE(s)                                                                                  \
    { RAYS(s, 1), RAYS(s, -1) }
#define FOUR(s) SQUARE(s), SQUARE((s) + 1), SQUARE((s) + 2), SQUARE((s) + 3)
#define SIXTEEN(s) FOUR(s), FOUR((s) + 4), FOUR((s) + 8), FOUR((s) + 12)

const OthelloRays OTHELLO_RAYS[64] = {SIXTEEN(0), SIXTEEN(16), SIXTEEN(32), SIXTEEN(48)};

/* The squares between the place and the nearest disc on either side, or 0 if there is none. */
#define ABOVE(place, discs) (__builtin_ctz((discs) >> ((place) + 1) | 256) & 7)
#define BELOW(place, discs) ((__builtin_clz(((discs) << (8 - (place)) & 255) << 1 | 1) - 23) & 7)
#define FLIPS_1(place, discs) (ABOVE(place, discs) + BELOW(place, discs))
#define FLIPS_4(p, d) FLIPS_1(p, d), FLIPS_1(p, (d) + 1), FLIPS_1(p, (d) + 2), FLIPS_1(p, (d) + 3)
#define FLIPS_16(p, d) FLIPS_4(p, d), FLIPS_4(p, (d) + 4), FLIPS_4(p, (d) + 8), FLIPS_4(p, (d) + 12)
#define FLIPS_64(p, d)                                                                             \
    FLIPS_16(p, d), FLIPS_16(p, (d) + 16), FLIPS_16(p, (d) + 32), FLIPS_16(p, (d) + 48)
#define FLIPS(p)                                                                                   \
    { FLIPS_64(p, 0), FLIPS_64(p, 64), FLIPS_64(p, 128), FLIPS_64(p, 192) }

const uint8_t OTHELLO_LAST_FLIPS[8][256] = {FLIPS(0), FLIPS(1), FLIPS(2), FLIPS(3),
                                            FLIPS(4), FLIPS(5), FLIPS(6), FLIPS(7)};
