/* Figures for people. Tables, sentences and plots all use these, so that they round alike. NaN is
 * the empty text. */
#pragma once

#include "base/phrase.h"

/* Whole, with a sign; small ones keep a decimal, so that only 0 looks like 0. An infinity is
 * "+unbounded" or "-unbounded". */
Phrase show_elo(double elo);

/* 1.25, 12.5 or 1,250. */
Phrase show_ratio(double ratio);

/* 12,345. */
Phrase show_count(double count);

/* 0.25 is 25.0%. */
Phrase show_percent(double share);

/* 250 µs, 1.25 ms or 3 s. */
Phrase show_seconds(double seconds);

/* With the fewest digits that read back as the same number. */
Phrase show_number(double number);
