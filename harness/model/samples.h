/* Seeded positions from random play: a tournament's openings, and the samples of a measurement.
 * They are distinct and unfinished, and the mover has no win in one. */
#pragma once

#include "harness/model/position.h"

typedef struct {
    const Variant *variant;
    int count, plies;
    uint16_t *moves; /* `plies` for each sample; whole positions would take too much memory */
    uint64_t seed;
    bool is_generated; /* by the game's print_sample, not by play */
} Samples;

/* `wanted` positions after `plies` moves, or all that exist if there are fewer. Asking for more
 * leaves the first ones as they were. */
Samples samples_by_play(const Variant *variant, int wanted, int plies, uint64_t seed);

/* The same, but if there are none it tries one ply fewer, and so on down to the start. */
Samples samples_by_play_within(const Variant *variant, int wanted, int plies, uint64_t seed);

/* The game's own idea of a mid-game sample. */
Samples samples_typical(const Variant *variant, int wanted, uint64_t seed);

void samples_get(const Samples *samples, int index, Position *position);
void samples_free(Samples *samples);
