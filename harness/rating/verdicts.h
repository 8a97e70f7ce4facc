/* What the matches have shown, in words. */
#pragma once

#include <stdio.h>

#include "base/phrase.h"
#include "harness/rating/tally.h"

/* For the column `verdict`. */
Phrase verdict_words(const Finding *finding);

/* Such as "not stronger than old by 5 Elo". */
Phrase verdict_against(const Finding *finding, const char *opponent);

/* For people, who are also told of identical moves, and why a verdict is withheld. */
Phrase verdict_of_match(const Section *section, const Match *match, const Finding *finding);

/* For a match without a verdict: how much longer it would have to be. */
Phrase verdict_more_games(const Outcomes *outcomes, const Finding *finding, Language language);

/* Why an interval that leaves out 0 may be no verdict in this section. */
const char *verdict_caution(const Section *section);

/* What a test's bounds are measured in. */
const char *verdict_unit(const Sprt *test);

/* One match in full: its figures, its test and its verdict. */
void verdict_print(const Match *match, const Finding *finding, const char *engine,
                   const char *opponent, FILE *out);

/* What the headline leaves out: of a lone match its further figures, and else a line for each
 * engine.
 */
void verdicts_print(const Tally *tally, const Section *section, FILE *out);

/* Says why, if an interval leaves out 0 and has no verdict. */
void verdicts_print_withheld(const Section *section, FILE *out);

/* A line for each engine with games that the rules did not end. */
void verdicts_print_endings(const Tally *tally, const Section *section, FILE *out);

/* Of a game that did not end normally, such as "by a crash". */
const char *verdict_ending(Reason reason);
