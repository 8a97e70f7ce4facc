/* What the matches have shown, in words. */
#pragma once

#include <stdio.h>

#include "base/phrase.h"
#include "harness/rating/tally.h"

/* For the column `verdict`. */
Phrase verdict_words(const Finding *finding);

/* The same for people, who are also told of identical moves. */
Phrase verdict_of_match(const Match *match, const Finding *finding);

/* Such as "+120 Elo", or "every point". */
Phrase verdict_gap(const EloEstimate *estimate);

/* Such as "95%: +80 to +160". */
Phrase verdict_interval(const EloEstimate *estimate);

/* What a test's bounds are measured in. */
const char *verdict_unit(const Sprt *test);

/* One match in full: its figures, its test and its verdict. */
void verdict_print(const Match *match, const Finding *finding, const char *engine,
                   const char *opponent, FILE *out);

/* The match in full if there is only one, and else a line for each engine. */
void verdicts_print(const Tally *tally, const Section *section, FILE *out);

/* A line for each engine with games that the rules did not end. */
void verdicts_print_endings(const Tally *tally, const Section *section, FILE *out);

/* Of a game that did not end normally, such as "by a crash". */
const char *verdict_ending(Reason reason);
