/* The table of rays, which the compiler works out. */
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
