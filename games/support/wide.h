/* Wide bitboards, for square boards up to 11 by 11. Cell (column, row) is bit row * 11 + column at
 * any size, so that every shift is a constant. Row 0 is at the top. */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "games/support/bits.h"

__extension__ typedef unsigned __int128 Wide;

enum { WIDE_ROW = 11, WIDE_CELLS = WIDE_ROW * WIDE_ROW };

#define WIDE_ALL (((Wide)1 << WIDE_CELLS) - 1)
#define WIDE_FIRST_COLUMN (WIDE_ALL / ((1 << WIDE_ROW) - 1))

static inline Wide wide_at(int cell) { return (Wide)1 << (cell & 127); }
static inline bool wide_has(Wide cells, int cell) { return cells >> (cell & 127) & 1; }
static inline int wide_count(Wide cells) {
    return bits_count((Bits)cells) + bits_count((Bits)(cells >> 64));
}
static inline int wide_first(Wide cells) {
    return (Bits)cells ? bits_first((Bits)cells) : 64 + bits_first((Bits)(cells >> 64));
}
static inline Wide wide_lowest(Wide cells) { return cells & -cells; }
static inline bool wide_has_several(Wide cells) { return cells & (cells - 1); }

static inline Wide wide_row(int size, int row) { return (((Wide)1 << size) - 1) << WIDE_ROW * row; }
static inline Wide wide_square(int size) {
    return (WIDE_FIRST_COLUMN & (wide_at(WIDE_ROW * size) - 1)) * wide_row(size, 0);
}

/* One of the cells, each as likely. There must be one. */
static inline int wide_pick(Wide cells, Random *random) {
    const int low = bits_count((Bits)cells);
    const int index = random_below(random, low + bits_count((Bits)(cells >> 64)));
    return index < low ? bits_nth((Bits)cells, index)
                       : 64 + bits_nth((Bits)(cells >> 64), index - low);
}

static inline uint64_t wide_hash(Wide first, Wide second) {
    return hash_pair(hash_pair((Bits)first, (Bits)(first >> 64)),
                     hash_pair((Bits)second, (Bits)(second >> 64)));
}
