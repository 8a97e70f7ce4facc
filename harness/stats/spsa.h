/* Simultaneous perturbation stochastic approximation (Spall, 1992), with no rate to choose.
 *
 * Each parameter goes from 0 to 1. Each pair of games sets all of them shifted one way against all
 * shifted the other, and they then move towards the winner.
 *
 * A parameter's step is in proportion to its shift, and its shift to how far it has moved lately.
 * So one that the games hold in a narrow place is tried closely there, however wide its range. The
 * answer is an average of the course (Polyak and Juditsky, 1992). Only arithmetic and square roots
 * are used, so every machine finds the same. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* One parameter at one time. */
typedef struct {
    double centre, shift;
    double mean, variance; /* of its recent centres */
} Coordinate;

typedef struct {
    int count;
    long pairs, batch, pairs_seen;
    uint64_t seed;
    double squares;     /* of the leads so far */
    Coordinate *course; /* the parameters at the start, and after each batch */
} Spsa;

Spsa spsa_open(int count, const double *start, long pairs, uint64_t seed);
void spsa_close(Spsa *spsa);

/* For a pair, the first being pair 0: each parameter's centre, and the shift that one side adds to
 * it and the other takes off. False until enough results are in: a batch of pairs rests on all
 * before the last, so that workers need not wait. */
bool spsa_trial(const Spsa *spsa, long pair, double *centres, double *shifts);

/* The next pair's wins less losses, for the side that added the shifts. */
void spsa_add(Spsa *spsa, int lead);

/* Once all pairs are in. */
void spsa_result(const Spsa *spsa, double *parameters);
