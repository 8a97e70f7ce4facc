/* Follows a match game by game, with its sequential test if it has one. Repeated games count once.
 */
#pragma once

#include <stdint.h>

#include "harness/model/key_set.h"
#include "harness/stats/pairing.h"
#include "harness/stats/sprt.h"

typedef struct {
    uint64_t opening, moves; /* hash_text of those cells of games.csv */
    bool tested_is_first;    /* the engine under test is in the column `first` */
    int half_points;         /* of the engine in the column `first` */
} SequenceGame;

/* Zeroed but for the test, at first. */
typedef struct {
    Sprt test;
    KeySet seen;
    Pairing pairing;
    Outcomes outcomes;
    double llr;
} Sequence;

void sequence_free(Sequence *sequence);

/* Games that come after the decision change nothing. */
void sequence_add(Sequence *sequence, const SequenceGame *game);
