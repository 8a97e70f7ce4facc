/* The figures that a headline rests on. They are drawn beside it, and a sentence can quote no
 * others, so every number in it is in its picture. */
#pragma once

#include "harness/model/language.h"
#include "harness/report/figure.h"
#include "harness/stats/estimate.h"

/* How figures of one sort are shown. */
typedef struct {
    Phrase (*show)(double value);
    const char *name;    /* follows a value, as " Elo" does; or NULL */
    const char *ends[2]; /* stand for minus and plus infinity, if those can be measured */
    Phrase axis;
    double even; /* the value that means no difference; or NaN */
    bool is_log, is_share;
} Unit;

typedef struct {
    Phrase label;
    Phrase subject; /* whose figure it is, where the label leaves that to the axis; or empty */
    Estimate estimate;
    int engine; /* as in a Series */
    bool lacks_verdict;
    bool is_quoted;
} Exhibit;

/* A zeroed Evidence is empty, and in English. */
typedef struct {
    Unit unit;
    Language language;
    Exhibit *items;
    int count;
} Evidence;

/* Gives its index. */
int evidence_add(Evidence *evidence, Exhibit exhibit);
void evidence_free(Evidence *evidence);

/* Its interval is clear of the even value, and yet it has no verdict. */
bool evidence_is_withheld(const Evidence *evidence, int index);

/* For a sentence, such as "+120 Elo (95%: +80 to +160)". */
Phrase evidence_quote(Evidence *evidence, int index);

/* An estimate's numbers as they are shown. Each is empty if it is not finite. */
typedef struct {
    Phrase value, low, high;
} Numerals;
Numerals evidence_numerals(const Evidence *evidence, int index);

/* What stands for a value that is not finite. */
const char *evidence_end(const Evidence *evidence, int index);

/* What evidence_quote gives, but with these in place of the numbers. */
Phrase evidence_spell(const Evidence *evidence, int index, const Numerals *numerals);

/* A row for each figure; of many, for the first and those that were quoted. */
void evidence_draw(const Evidence *evidence, Panel *panel);
