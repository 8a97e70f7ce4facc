/* Seeded positions from random play: a tournament's openings, and the samples of a measurement.
 * They are distinct and unfinished, and the mover has no win in one. With dice, each has its roll.
 */
#pragma once

#include "harness/model/position.h"

typedef struct {
    const Variant *variant;
    int count, plies;
    uint16_t *steps; /* of one sample after another; whole positions would take too much memory */
    size_t *ends;    /* of each sample's steps */
    uint64_t seed;
    void (*print)(const Rules *rules, Random *random, FILE *out); /* if they are not from play */
} Samples;

/* `wanted` positions after `plies` moves, or all that exist if there are fewer. Asking for more
 * leaves the first ones as they were. */
Samples samples_by_play(const Variant *variant, int wanted, int plies, uint64_t seed);

/* The same, but with dice the start comes as often as it is wanted, each time with its own roll. */
Samples samples_of_openings(const Variant *variant, int wanted, int plies, uint64_t seed);

/* As samples_by_play, but if there are none it tries one ply fewer, and so on down to the start. */
Samples samples_by_play_within(const Variant *variant, int wanted, int plies, uint64_t seed);

/* The game's own idea of a mid-game sample. */
Samples samples_typical(const Variant *variant, int wanted, uint64_t seed);

/* Those of the game's print_ending. */
Samples samples_of_endings(const Variant *variant, int wanted, uint64_t seed);

void samples_get(const Samples *samples, int index, Position *position);
void samples_free(Samples *samples);
