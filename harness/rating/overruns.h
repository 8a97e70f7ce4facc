/* The moves that took longer than their --time, waits for a processor aside, and were played all
 * the same. */
#pragma once

#include "harness/rating/game_tables.h"
#include "harness/rating/tally.h"
#include "harness/report/report.h"

typedef struct {
    Report *report;
    struct {
        double limit, longest; /* in seconds; a limit of 0 is none */
        long moves, late_moves;
    } by_engine[MAX_ENGINES];
    Draft rows; /* until the other summaries have their places */
    Table table;
    bool has_any;
} Overruns;

/* The seconds by which a move may be late: an engine looks at the time only now and then, and the
 * system may hold up any move. */
double overrun_allowance(double limit);

/* It must not be moved. */
void overruns_begin(Overruns *overruns, const Tally *tally, Report *report);

/* For engines that the report's roster lacks, by their texts. */
void overruns_add_settings(Overruns *overruns, const Tally *tally, const Names *settings);

void overruns_add(Overruns *overruns, int engine, const RawMove *move);

/* Adds overruns.csv to the report if there were any, and frees the rows. */
void overruns_end(Overruns *overruns);

/* Such as "overran its 1 s on 3 of 40 moves, and took up to 1.5 s"; or empty. */
Phrase overruns_describe(const Overruns *overruns, int engine);
