/* Which setting finds a best move most often. */
#pragma once

#include "harness/model/key_set.h"
#include "harness/report/headline.h"
#include "harness/report/report.h"

/* One setting's choices in one game. A zeroed Choices has none. */
typedef struct {
    int64_t *ids; /* of the positions */
    int count;
    KeySet asked, found; /* by those; in `found` its move was a best one */
} Choices;

void choices_add(Choices *choices, int64_t id, bool is_best);
void choices_free(Choices *choices);

/* The estimates are of the share of best moves, and `chance` is a random move's. In a trend the
 * settings' order means something. */
void accuracy_write_headline(const Contender *settings, const Choices *const *choices, int count,
                             bool is_trend, double chance, Topic *topic);
