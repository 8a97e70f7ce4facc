/* What theory predicts for a game, from its measured branching factor. */
#pragma once

#include "harness/report/growth/curves.h"
#include "harness/stats/theory.h"

/* One kind of tree at one depth. NaN stands for an unknown figure. */
typedef struct {
    double amounts[SECONDS + 1]; /* the seconds are at the baseline's speed */
    double speedup;              /* the baseline's nodes over these */
    double depth_reached;        /* by this kind of tree, with the baseline's nodes at this depth */
} Prediction;

typedef struct {
    double branching;
    int kinds; /* how many TreeKinds apply: TREE_RANDOM is for uniform trees only */
    int first_depth, depths;
    Prediction *predictions; /* by kind, then depth: the rows of theory.csv */
} Theory;

/* The growth of an engine that prunes nothing, or else the positions' own moves per ply. */
double theory_branching(const Curves *curves, int game);

/* The caller frees the predictions. */
Theory theory_of(const Curves *curves, int game);
