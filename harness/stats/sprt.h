/* The sequential probability ratio test on pairs of games (Van den Bergh's generalised SPRT). */
#pragma once

#include "base/error.h"
#include "harness/stats/elo.h"

typedef enum { SPRT_LOGISTIC, SPRT_NORMALIZED } SprtModel;

/* A zeroed Sprt is no test. */
typedef struct {
    bool is_set;
    SprtModel model;
    double elo0, elo1;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ACCEPT_H0, SPRT_ACCEPT_H1 } SprtDecision;

/* From the values of --sprt and --sprt-model. Either may be NULL. */
bool sprt_parse(const char *bounds, const char *model, Sprt *test, Error *error);

/* The same test as the opponent sees it. Its ratio has the other sign. */
Sprt sprt_mirrored(const Sprt *test);

/* The log-likelihood ratio of elo1 against elo0. */
double sprt_llr(const Sprt *test, const Outcomes *outcomes);

/* A test ends when the ratio is this far from 0: ln 19, so both error rates are 5%. */
static const double SPRT_LIMIT = 2.9444389791664403;

SprtDecision sprt_decide(double llr);

/* The fewest pairs with which it can end: all won, or all lost. */
double sprt_fewest_pairs(const Sprt *test);

/* About how many it takes if the truth is one of its bounds, by Wald's formula. */
double sprt_usual_pairs(const Sprt *test);
