/* Hints and the scores of moves, from a built-in engine that gives values. The position must be
 * unfinished, and is left as it was. */
#pragma once

#include "base/phrase.h"
#include "harness/model/language.h"
#include "harness/players/player.h"

enum { LINE_WIDTH = 79 };

void advice_print_hint(Player *adviser, const Position *position, double seconds, Language language,
                       FILE *out);

/* Such as "+12" or "win in 3", for the mover. */
Phrase advice_describe(const Position *position, const SearchResult *result, Language language);

typedef struct {
    int place; /* in natural order */
    Move move;
    SearchResult result; /* from the side of the move's player */
} RatedMove;

/* The best first; the caller frees them. Those that are not proved are all searched to one depth,
 * which is 0 if there are none. */
RatedMove *advice_rate(Player *adviser, Position *position, double seconds, int *count, int *depth);

void advice_print_scores(Player *adviser, Position *position, double seconds, Language language,
                         FILE *out);
