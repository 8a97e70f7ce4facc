/* A tally's tables: standings.csv, matches.csv and sprt.csv, and those for people. */
#pragma once

#include "harness/rating/move_log.h"
#include "harness/report/report.h"

/* The last column of a summary that has rows for all games together. */
#define TOTAL_COLUMN(COLUMN)                                                                       \
    COLUMN(INTEGER, is_total, "1 in the rows that sum up all games", .presence = ADDED_LATER,      \
           .added_in = RELEASE_1_2, .is_detail = true)

void tables_summarise(const Tally *tally, Report *report);

/* The crosstable, the standings, the gaps and the costs. */
void tables_show(const Tally *tally, const Section *section, const MoveLog *log, Topic *topic);

typedef struct {
    Match match;
    Finding finding;
    int row; /* among the section's in matches.csv */
} ListedGap;

/* Up to `most` matches, each from the side of the higher rating: all if they fit or are a
 * gauntlet's, and else each engine's with the best rated opponent below it. Returns their number.
 */
int tables_list_gaps(const Section *section, int most, ListedGap *gaps);

/* One match between engines without names. */
void tables_print_match(const Outcomes *outcomes, const Sprt *test, TableStyle style);
