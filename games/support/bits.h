/* Bitboards: sets of up to 64 cells, alone or four at a time. */
#pragma once

#include <stdint.h>

/* AMD's processors before Zen 3 have PEXT and PDEP, but take hundreds of cycles over them.
 * They are called as builtins, since <immintrin.h> is slow to compile. */
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__) && !defined(__bdver4__)
#define BITS_USE_PEXT
#endif

typedef uint64_t Bits;

/* Four bitboards in one vector register, usually one for each direction of a line. */
typedef Bits Bits4 __attribute__((vector_size(32)));

/* The lowest `count` bits, from 1 to 64, as a constant expression. */
#define BITS_LOWEST(count) (~(Bits)0 >> (64 - (count)))

static inline Bits bit_at(int cell) { return (Bits)1 << (cell & 63); }
static inline int bits_count(Bits bits) { return __builtin_popcountll(bits); }
static inline int bits_first(Bits bits) { return __builtin_ctzll(bits); }

/* Those of the bits that are preferred, or all of them if none is. */
static inline Bits bits_prefer(Bits bits, Bits preferred) {
    return bits & preferred ? bits & preferred : bits;
}

/* The place of the bit that has `index` others below it. */
static inline int bits_nth(Bits bits, int index) {
#ifdef BITS_USE_PEXT
    return bits_first(__builtin_ia32_pdep_di(bit_at(index), bits));
#else
    int place = 0;
    for (int width = 32; width; width /= 2) {
        const int below = bits_count(bits >> place & BITS_LOWEST(width));
        place += below <= index ? width : 0;
        index -= below <= index ? below : 0;
    }
    return place;
#endif
}

/* The same for several bitboards in a row, such as the pieces that can go each way. It gives
 * `count` times the place, plus the bitboard's index. No branch waits for a random `index`. */
static inline int bits_nth_among(const Bits *boards, int count, int index) {
    int chosen = 0, skipped = 0;
#pragma GCC unroll 4
    for (int i = 0, below = 0; i < count - 1; i++) {
        below += bits_count(boards[i]);
        chosen += below <= index;
        skipped += bits_count(boards[i]) & -(below <= index);
    }
    return count * bits_nth(boards[chosen], index - skipped) + chosen;
}

static inline Bits4 bits_spread(Bits bits) { return (Bits4){bits, bits, bits, bits}; }

static inline Bits bits_merge(Bits4 lanes) {
    typedef Bits Bits2 __attribute__((vector_size(16)));
    const Bits2 half = (Bits2){lanes[0], lanes[1]} | (Bits2){lanes[2], lanes[3]};
    return half[0] | half[1];
}

/* bits_spread(bits_merge(lanes)), without the slow trip out of the vector and back. */
static inline Bits4 bits_merge_into_all(Bits4 lanes) {
    lanes |= (Bits4){lanes[1], lanes[0], lanes[3], lanes[2]};
    return lanes | (Bits4){lanes[2], lanes[3], lanes[0], lanes[1]};
}
