#include "harness/rating/overruns.h"

#include <math.h>

#define OVERRUN_COLUMNS(COLUMN)                                                                    \
    COLUMN(INTEGER, id, "the game's number")                                                       \
    COLUMN(INTEGER, ply, "from 1, after the opening")                                              \
    COLUMN(TEXT, engine, "the mover")                                                              \
    COLUMN(REAL, seconds, "that it took", .decimals = 6)                                           \
    COLUMN(REAL, limit, "the seconds that it had", .decimals = 6)                                  \
    COLUMN(REAL, waited, "the seconds that it waited for a processor", .decimals = 6,              \
           .presence = ADDED_LATER)
DECLARE_TABLE(OverrunRow, OVERRUNS, "overruns.csv", OVERRUN_COLUMNS);

double overrun_allowance(double limit) {
    static const double LEAST_SECONDS = 0.02, MOST_SECONDS = 0.1;
    return fmin(fmax(limit / 10, LEAST_SECONDS), MOST_SECONDS);
}

static void take_own_limits(Overruns *overruns, const Tally *tally, const Roster *roster) {
    for (int engine = 0; engine < tally->engines.count; engine++) {
        const Participant *known = roster_find(roster, tally->engines.items[engine]);
        if (known && participant_has_own_terms(known))
            overruns->by_engine[engine].limit = known->limits.seconds;
    }
}

void overruns_begin(Overruns *overruns, const Tally *tally, Report *report) {
    *overruns = (Overruns){.report = report};
    overruns->table = table_begin_bare(draft_begin(&overruns->rows), TABLE_CSV, OVERRUNS.count);
    const double common = report->plan.limits.seconds;
    for (int engine = 0; engine < tally->engines.count; engine++)
        overruns->by_engine[engine].limit = common;
    take_own_limits(overruns, tally, &report->roster);
}

void overruns_add_settings(Overruns *overruns, const Tally *tally, const Names *settings) {
    Roster roster = {0};
    for (int i = 0; i < settings->count; i++)
        roster_add(&roster, settings->items[i]);
    take_own_limits(overruns, tally, &roster);
    roster_free(&roster);
}

void overruns_add(Overruns *overruns, int engine, const RawMove *move) {
    const double limit = overruns->by_engine[engine].limit;
    overruns->by_engine[engine].moves++;
    const double seconds = move->seconds - (isnan(move->waited) ? 0 : move->waited);
    if (limit == 0 || seconds <= limit + overrun_allowance(limit)) return;
    overruns->has_any = true;
    overruns->by_engine[engine].late_moves++;
    overruns->by_engine[engine].longest = fmax(overruns->by_engine[engine].longest, seconds);
    const OverrunRow row = {.id = move->id,
                            .ply = move->ply,
                            .engine = move->engine,
                            .seconds = move->seconds,
                            .limit = limit,
                            .waited = move->waited};
    schema_write(&OVERRUNS, &row, &overruns->table);
}

void overruns_end(Overruns *overruns) {
    if (overruns->has_any)
        fputs(draft_text(&overruns->rows), report_summary(overruns->report, &OVERRUNS)->csv.out);
    draft_discard(&overruns->rows);
}

Phrase overruns_describe(const Overruns *overruns, int engine) {
    const long late_moves = overruns->by_engine[engine].late_moves;
    if (!late_moves) return (Phrase){""};
    return phrase("overran its %s on %s of %s moves, and took up to %s",
                  show_seconds(overruns->by_engine[engine].limit).text,
                  show_count((double)late_moves).text,
                  show_count((double)overruns->by_engine[engine].moves).text,
                  show_seconds(overruns->by_engine[engine].longest).text);
}
