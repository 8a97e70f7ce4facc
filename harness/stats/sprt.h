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
    double alpha, beta; /* how often it may accept H1 where H0 holds, and H0 where H1 does */
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ACCEPT_H0, SPRT_ACCEPT_H1 } SprtDecision;

/* From the values of --sprt and --sprt-model. Either may be NULL. */
bool sprt_parse(const char *bounds, const char *model, Sprt *test, Error *error);

/* The same test as the opponent sees it. Its ratio has the other sign. */
Sprt sprt_mirrored(const Sprt *test);

/* The log-likelihood ratio of elo1 against elo0. */
double sprt_llr(const Sprt *test, const Outcomes *outcomes);

/* Wald's limits, at which the ratio accepts H0 and H1. */
double sprt_lower_limit(const Sprt *test);
double sprt_upper_limit(const Sprt *test);

SprtDecision sprt_decide(const Sprt *test, double llr);

/* The fewest pairs with which it can end: all won, or all lost. */
double sprt_fewest_pairs(const Sprt *test);

/* About how many it takes if the truth is one of its bounds, by Wald's formula. */
double sprt_usual_pairs(const Sprt *test);
